#include "problem/problem.h"

namespace tckit {

std::string cpp_parameters(const Signature& signature) {
    std::string list;
    for (const Parameter& param : signature.params)
        list += (list.empty() ? "" : ", ") + cpp_name_of(param.type) + " " + param.name;
    return list;
}

std::string cpp_declaration(const Signature& signature) {
    return cpp_name_of(signature.returns) + " " + signature.method + "(" + cpp_parameters(signature) + ")";
}

}  // namespace tckit
