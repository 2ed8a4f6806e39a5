#include "program/outline.h"
#include "base/lists.h"

#include <algorithm>

namespace tckit {
namespace {

constexpr std::size_t max_basic_parameters = 10;

bool is_basic(Type type) {
    return type.scalar <= Scalar::String && type.depth <= (type.scalar == Scalar::Char ? 0 : 1);
}

}  // namespace

bool SourceMethod::has_basic_types() const {
    return is_basic(returns) && !params.empty() && params.size() <= max_basic_parameters &&
           every_item(params, [](const Parameter& param) { return is_basic(param.type); });
}

Declared SourceClass::declared() const {
    Declared found = {name, {}};
    for (const SourceMethod& method : methods) {
        if (!method.is_public) continue;
        Method& kept = found.methods.emplace_back(method);
        kept.is_called = method.is_helper;
        if (method.defaults < method.params.size())
            kept.params.resize(method.params.size() - method.defaults);
    }
    return found;
}

}  // namespace tckit
