#include "program/entry.h"

namespace tckit {
namespace {

// The name and the purpose of each Role.
constexpr std::pair<const char*, const char*> role_texts[] = {
    {"solution", ""},
    {"reference", "Slow and sure. It may throw on an input that is too large for it."},
    {"checker", "Returns \"\" to accept what was received, or else the reason to refuse it."},
    {"filter", "Whether an input is legal. It need test only what the kit does not understand."},
    {"generator", "Makes a drawn input legal, or replaces it. The scale runs from 0, tiny, to 1."}};

std::vector<Type> parameter_types(const Signature& signature) {
    std::vector<Type> types;
    types.reserve(signature.params.size());
    for (const Parameter& param : signature.params) types.push_back(param.type);
    return types;
}

std::vector<Type> method_outputs(const Signature& signature) {
    if (signature.answer != Answer::FirstArgument && signature.answer != Answer::FirstK)
        return {signature.returns};
    return {signature.returns, signature.params.at(0).type};
}

Entry entry_for(Role role, const Signature& signature, const std::string& function, std::vector<Type> outputs,
                const std::vector<Parameter>& further = {}) {
    Entry entry = {role, signature, "", function, parameter_types(signature), std::move(outputs)};
    if (entry.solves()) entry.class_name = signature.class_name;
    entry.purpose = role_texts[static_cast<std::size_t>(role)].second;
    for (const Parameter& param : further) {
        entry.inputs.push_back(param.type);
        entry.further_names.push_back(free_name(signature, param.name));
    }
    return entry;
}

}  // namespace

std::string name_of(Role role) {
    return role_texts[static_cast<std::size_t>(role)].first;
}

std::vector<Entry> calls_of(const Entry& entry) {
    if (!entry.solves() || !entry.signature.is_design()) return {entry};
    std::vector<Entry> calls;
    for (const Method& method : entry.signature.methods) {
        const Signature own = {entry.class_name, method.name, method.params, method.returns,
                               entry.signature.site};
        calls.push_back(entry_for(entry.role, own, method.name, {method.returns}));
    }
    return calls;
}

Entry solution_entry(const Signature& signature) {
    return entry_for(Role::Solution, signature, signature.method, method_outputs(signature));
}

Entry reference_entry(const Signature& signature) {
    return entry_for(Role::Reference, signature, signature.method, method_outputs(signature));
}

Entry checker_entry(const Signature& signature, bool takes_expected) {
    std::vector<Parameter> results = {{"expected", signature.result()}, {"received", signature.result()}};
    if (!takes_expected) results.erase(results.begin());
    return entry_for(Role::Checker, signature, "check", {{Scalar::String}}, results);
}

Entry filter_entry(const Signature& signature) {
    return entry_for(Role::Filter, signature, "valid", {{Scalar::Int}});
}

Entry generator_entry(const Signature& signature) {
    return entry_for(Role::Generator, signature, "generate", parameter_types(signature),
                     {{"random", {Scalar::Long}}, {"scale", {Scalar::Double}}});
}

}  // namespace tckit
