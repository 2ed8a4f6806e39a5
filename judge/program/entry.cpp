#include "program/entry.h"

namespace tckit {
namespace {

std::vector<Type> parameter_types(const Signature& signature, std::initializer_list<Type> then = {}) {
    std::vector<Type> types;
    for (const Parameter& param : signature.params) types.push_back(param.type);
    types.insert(types.end(), then);
    return types;
}

}  // namespace

Entry solution_entry(const Signature& signature) {
    return {signature.class_name,
            signature.method,
            cpp_declaration(signature),
            parameter_types(signature),
            {signature.returns}};
}

Entry checker_entry(const Signature& signature) {
    const std::string result = ", " + cpp_name_of(signature.returns) + " ";
    return {"",
            "check",
            "string check(" + cpp_parameters(signature) + result + free_name(signature, "expected") + result +
                free_name(signature, "received") + ")",
            parameter_types(signature, {signature.returns, signature.returns}),
            {{Scalar::String}}};
}

Entry filter_entry(const Signature& signature) {
    return {"",
            "valid",
            "bool valid(" + cpp_parameters(signature) + ")",
            parameter_types(signature),
            {{Scalar::Int}}};
}

Entry generator_entry(const Signature& signature) {
    return {"",
            "generate",
            "void generate(" + cpp_parameters(signature, "&") + ", mt19937_64& " +
                free_name(signature, "random") + ", double " + free_name(signature, "scale") + ")",
            parameter_types(signature, {{Scalar::Long}, {Scalar::Double}}),
            parameter_types(signature),
            true};
}

}  // namespace tckit
