#include "workspace/evidence.h"

#include "workspace/search.h"

namespace tckit {

std::vector<SourceMethod> callable_methods(const SourceClass& declared) {
    std::vector<SourceMethod> methods = declared.methods;
    std::erase_if(methods, [&](const SourceMethod& method) {
        return method.returns.scalar == Scalar::Void &&
               (method.name == declared.name || method.name == "main");
    });
    return methods;
}

SourceFile judged_by(ProblemPaths paths, const std::vector<SourceMethod>& methods) {
    bool is_empty = !methods.empty();
    bool looks_unwritten = true;
    for (const SourceMethod& method : methods) {
        is_empty &= method.is_empty;
        looks_unwritten &= method.is_empty || method.ignores_arguments;
        if (method.is_unstarted) paths.unstarted.push_back(method.name);
    }
    for (const SourceMethod& overload : methods)
        if (!overload.is_unstarted) std::erase(paths.unstarted, overload.name);
    return {std::move(paths), is_empty ? not_started : "", looks_unwritten};
}

SourceFile refused(ProblemPaths paths, const std::string& reason, bool is_solution) {
    paths.trouble = paths.solution + ": " + reason;
    return {std::move(paths), is_solution ? "" : reason.substr(0, reason.find(';'))};
}

}  // namespace tckit
