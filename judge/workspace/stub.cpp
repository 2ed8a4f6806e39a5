#include "workspace/stub.h"

#include <algorithm>

#include "base/file.h"
#include "base/scan.h"
#include "markup/document.h"
#include "process/command.h"
#include "workspace/workspace.h"

namespace tckit {
namespace {

// "$NAME$" if the text starts with that, else "".
std::string_view placeholder_at(std::string_view text) {
    if (!text.starts_with('$')) return "";
    std::size_t size = 1;
    while (scan::is_upper(scan::at(text, size))) ++size;
    return size > 2 && scan::at(text, size) == '$' ? text.substr(0, size + 1) : "";
}

}  // namespace

std::string user_template_path(const Language& language) {
    const std::string folder = xdg_folder("XDG_CONFIG_HOME", ".config");
    const std::string path = folder + "/template" + std::string(language.extensions[0]);
    return !folder.empty() && path_exists(path) ? path : "";
}

std::string solution_stub(const Language& language, const Signature& signature,
                          const std::string& template_path) {
    if (template_path.empty()) return language.stub(solution_entry(signature));
    const std::pair<std::string_view, std::string> fillings[] = {
        {"$CLASSNAME$", signature.class_name},
        {"$METHODNAME$", signature.method},
        {"$RC$", language.type_name(signature.returns)},
        {"$METHODPARMS$", language.parameters(signature)}};
    const Document document(template_path, read_file(template_path));
    std::string stub;
    for (std::string_view rest = document.text(); !rest.empty();) {
        const std::string_view name = placeholder_at(rest);
        const auto* filling = std::find_if(std::begin(fillings), std::end(fillings),
                                           [&](const auto& known) { return known.first == name; });
        if (!name.empty() && filling == std::end(fillings))
            throw document.error_at(rest.data(),
                                    "unknown placeholder " + std::string(name) +
                                        "; there are $CLASSNAME$, $METHODNAME$, $RC$ and $METHODPARMS$");
        stub += name.empty() ? rest.substr(0, 1) : filling->second;
        rest.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return stub;
}

}  // namespace tckit
