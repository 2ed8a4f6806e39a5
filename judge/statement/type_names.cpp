#include "statement/type_names.h"

#include <string>

#include "base/scan.h"

namespace tckit {
namespace {

struct ScalarSpelling {
    std::string_view name;
    Scalar scalar;
};

struct ArraySpelling {
    std::string_view before;
    std::string_view after;
};

// In lower case and without spaces, for a wrapped line may break a type anywhere.
constexpr ScalarSpelling scalar_spellings[] = {
    {"int", Scalar::Int},           {"integer", Scalar::Int},      {"long", Scalar::Long},
    {"longlong", Scalar::Long},     {"longlongint", Scalar::Long}, {"longinteger", Scalar::Long},
    {"double", Scalar::Double},     {"float", Scalar::Double},     {"char", Scalar::Char},
    {"string(char)", Scalar::Char}, {"string", Scalar::String}};

constexpr ArraySpelling array_spellings[] = {{"", "[]"}, {"vector<", ">"}, {"tuple(", ")"}, {"", "()"}};

std::string normal_spelling(std::string_view spelling) {
    std::string name;
    while (!spelling.empty()) {
        if (scan::take_prefix(spelling, "std::") || scan::take_phrase(spelling, "const")) continue;
        const char c = scan::take_front(spelling, 1).front();
        if (!scan::is_space(c) && c != '&') name += scan::to_lower(c);
    }
    return name;
}

std::optional<Type> scalar_named(std::string_view name, bool is_array) {
    for (const ScalarSpelling& spelling : scalar_spellings)
        if (name == spelling.name && !(is_array && spelling.scalar == Scalar::Char))
            return Type{spelling.scalar, static_cast<std::uint8_t>(is_array)};
    return std::nullopt;
}

}  // namespace

std::optional<Type> type_named(std::string_view spelling) {
    const std::string name = normal_spelling(spelling);
    for (const ArraySpelling& array : array_spellings) {
        std::string_view inside = name;
        if (scan::take_prefix(inside, array.before) && inside.ends_with(array.after))
            return scalar_named(inside.substr(0, inside.size() - array.after.size()), true);
    }
    return scalar_named(name, false);
}

bool is_identifier(std::string_view word) {
    const bool starts_well = !word.empty() && !scan::is_digit(word.front());
    scan::take_word(word);
    return starts_well && word.empty();
}

}  // namespace tckit
