#include "program/entry.h"

#include "base/lists.h"
#include "problem/kinds.h"

namespace tckit {
namespace {

// The name and the purpose of each Role.
constexpr std::pair<const char*, const char*> role_texts[] = {
    {"solution", ""},
    {"reference", "Slow and sure. It may throw on an input that is too large for it."},
    {"checker", "Returns \"\" to accept what was received, or else the reason to refuse it."},
    {"filter", "Whether an input is legal. It need test only what the kit does not understand."},
    {"generator", "Makes a drawn input legal, or replaces it. The scale runs from 0, tiny, to 1."}};

Entry solving_entry(Role role, const Signature& signature) {
    return {{heads_of(signature), {}},
            role,
            signature,
            signature.class_name,
            role_texts[static_cast<std::size_t>(role)].second};
}

Entry helping_entry(Role role, const Signature& signature, Method head) {
    std::vector<Parameter> params;
    for (const Parameter& param : signature.params)
        params.push_back({param.name, param.type, Passing::Plain, role == Role::Generator});
    for (const Parameter& param : head.params)
        params.push_back({free_name(signature, param.name), param.type});
    head.params = std::move(params);
    return {{{std::move(head)}, signature.methods},
            role,
            signature,
            "",
            role_texts[static_cast<std::size_t>(role)].second};
}

void narrow(Type& type, Type declared) {
    if (declared == Type{type.scalar == Scalar::Long     ? Scalar::Int
                         : type.scalar == Scalar::String ? Scalar::Char
                                                         : type.scalar,
                         type.depth})
        type = declared;
}

void narrow(Method& head, const std::vector<SourceMethod>& declared) {
    const std::size_t count = as_declared(head).params.size();
    for (const SourceMethod& method : declared) {
        if (method.name != head.name || method.params.size() != count) continue;
        narrow(head.returns, method.returns);
        for (std::size_t at = 0; Parameter & param : head.params)
            if (param.passing != Passing::Withheld) narrow(param.type, method.params[at++].type);
        return;
    }
}

}  // namespace

std::string name_of(Role role) {
    return role_texts[static_cast<std::size_t>(role)].first;
}

Entry solution_entry(const Signature& signature) {
    return solving_entry(Role::Solution, signature);
}

Entry reference_entry(const Signature& signature) {
    return solving_entry(Role::Reference, signature);
}

Entry checker_entry(const Signature& signature, bool takes_expected) {
    std::vector<Parameter> results = {{"expected", signature.result()}, {"received", signature.result()}};
    if (!takes_expected) results.erase(results.begin());
    return helping_entry(Role::Checker, signature, {"check", results, {Scalar::String}});
}

Entry filter_entry(const Signature& signature) {
    return helping_entry(Role::Filter, signature, {"valid", {}, {Scalar::Boolean}});
}

Entry generator_entry(const Signature& signature) {
    return helping_entry(
        Role::Generator, signature,
        {"generate", {{"random", {Scalar::Long}}, {"scale", {Scalar::Double}}}, {Scalar::Void}});
}

Entry narrowed(Entry entry, const Outline& outline) {
    if (!entry.solves()) narrow(entry.heads[0], outline.functions);
    // A round trip's class has one name in the site's C++ and another in its Python.
    const bool has_any_name = entry.is_run() && !entry.signature.is_design() &&
                              position_of(outline.classes, entry.class_name) == std::string::npos;
    for (const SourceClass& one : outline.classes) {
        if (has_any_name && position_of(one.methods, entry.heads[1].name) != std::string::npos)
            entry.class_name = entry.heads[0].name = one.name;
        if (one.name != entry.class_name) continue;
        for (Method& head : entry.heads) narrow(head, one.methods);
    }
    return entry;
}

std::vector<Entry> calls_of(const Entry& entry) {
    std::vector<Entry> calls(entry.heads.size(), entry);
    for (std::size_t at = 0; at < calls.size(); ++at) calls[at].heads = {entry.heads[at]};
    return calls;
}

std::vector<Scalar> offered_classes(const Entry& entry) {
    Interface all = entry;
    if (entry.signature.site->defines_nodes)
        all.methods.push_back({"", {{"", {Scalar::ListNode}}}, {Scalar::TreeNode}});
    return all.node_classes();
}

std::size_t append_input(const Entry& entry, const Kind& kind, const Arguments& values, std::string& bytes) {
    WireWriter out(entry);
    if (entry.solves()) kind.give(entry.signature, values, out);
    for (std::size_t at = 0; !entry.solves() && at < values.size(); ++at) out.put(values[at]);
    out.finish_onto(bytes);
    return out.calls();
}

}  // namespace tckit
