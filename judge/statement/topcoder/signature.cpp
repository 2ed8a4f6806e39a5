#include "statement/topcoder/topcoder.h"

#include "markup/vocabulary.h"

namespace tckit {
namespace {

constexpr std::size_t max_parameters = 10;
constexpr std::string_view declaration_prefixes[] = {"public", "static", "def", "function", "byval"};

// In Java, C++, C#, Python and Visual Basic. They have no spaces, for a wrapped line may break a type
// anywhere.
const Synonyms<Scalar> scalar_spellings[] = {
    {Scalar::Int, {"int", "integer"}},
    {Scalar::Long, {"long", "longlong", "longlongint", "longinteger"}},
    {Scalar::Double, {"double", "float"}},
    {Scalar::Char, {"char", "string(char)"}},
    {Scalar::String, {"string"}}};
constexpr std::string_view array_spellings[][2] = {{"", "[]"}, {"vector<", ">"}, {"tuple(", ")"}, {"", "()"}};

Type type_spelled(std::string_view spelling) {
    std::string name;
    for (std::string_view rest = spelling; !rest.empty();) {
        if (scan::take_prefix(rest, "std::") || scan::take_phrase(rest, "const")) continue;
        const char c = scan::take_front(rest, 1).front();
        if (!scan::is_space(c) && c != '&') name += scan::to_lower(c);
    }
    for (const auto& [before, after] : array_spellings) {
        std::string_view rest = name;
        const Scalar* scalar =
            scan::take_prefix(rest, before) ? take_synonym(rest, scalar_spellings) : nullptr;
        if (scalar != nullptr && rest.empty() && before.empty()) return {*scalar};
        if (scalar != nullptr && rest == after && *scalar != Scalar::Char) return {*scalar, 1};
    }
    throw TextFault(spelling,
                    "unsupported type " + cited(spelling) +
                        "; the types are int, long, double, char, String, and arrays of all but char");
}

// A name with its type, which Python leaves out.
struct TypedName {
    std::string_view type;
    std::string_view name;
};

std::vector<std::string_view> split_at_commas(std::string_view list) {
    std::vector<std::string_view> parts;
    if (scan::trim(list).empty()) return parts;
    do {
        parts.push_back(scan::trim(scan::take_front(list, list.find(','))));
    } while (scan::take_prefix(list, ","));
    return parts;
}

// "int[] a", "vector<int>a", "a", or Visual Basic's "a As Integer()".
TypedName split_declared(std::string_view text) {
    for (const std::string_view prefix : declaration_prefixes) {
        std::string_view rest = text = scan::trim(text);
        if (scan::take_phrase(rest, prefix) && !rest.empty()) text = rest;
    }
    text = scan::trim(text);
    std::string_view after_name = text;
    const std::string_view first = scan::take_word(after_name);
    if (scan::take_phrase(after_name, " as ")) return {after_name, first};
    const std::size_t name = text.find_last_of(" \t\n>])&") + 1;
    return {scan::trim(text.substr(0, name)), text.substr(name)};
}

// What the method's brackets hold. Visual Basic writes an array type with an empty pair.
std::string_view parameter_list_in(std::string_view declaration) {
    std::size_t open = declaration.find('(');
    if (scan::at(declaration, open + 1) == ')' && declaration.find('(', open + 1) != scan::npos)
        open = declaration.find('(', open + 1);
    for (std::size_t i = open, depth = 0; i < declaration.size(); ++i) {
        if (declaration[i] == '(') ++depth;
        if (declaration[i] == ')' && --depth == 0) return declaration.substr(open + 1, i - open - 1);
    }
    throw TextFault(declaration, "expected a method signature such as `int count(int[] a)`");
}

// A parameter is renamed if C++ has taken its name.
std::string checked_name(std::string_view name, const std::string& role) {
    const std::string subject = "the " + role + " name " + cited(name);
    if (role != "parameter" && is_cpp_keyword(name)) throw TextFault(name, subject + " is a C++ keyword");
    if (!is_identifier(name)) throw TextFault(name, subject + " is not an identifier");
    return std::string(name);
}

Type agreed_type(const TypedName& declared, std::string_view listed) {
    if (declared.type.empty() && listed.empty())
        throw TextFault(declared.name, "no type is given for " + cited(declared.name));
    const Type agreed = type_spelled(listed.empty() ? declared.type : listed);
    if (!declared.type.empty() && type_spelled(declared.type) != agreed)
        throw TextFault(declared.type, "the signature has " + cited(declared.type) +
                                           " where the row above has " + cited(listed));
    return agreed;
}

std::vector<Parameter> agreed_parameters(std::string_view list, std::string_view row) {
    std::vector<std::string_view> declared = split_at_commas(list);
    if (!declared.empty() && declared.front() == "self") declared.erase(declared.begin());
    const std::string count = std::to_string(declared.size());
    if (declared.empty() || declared.size() > max_parameters)
        throw TextFault(list, "a method takes 1 to 10 parameters, not " + count);
    const std::vector<std::string_view> listed = split_at_commas(row);
    if (!listed.empty() && listed.size() != declared.size())
        throw TextFault(row, "this row has " + std::to_string(listed.size()) + " and the signature has " +
                                 count + " parameters");
    std::vector<Parameter> params;
    for (std::size_t i = 0; i < declared.size(); ++i) {
        const TypedName param = split_declared(declared[i]);
        if (position_of(params, param.name) != scan::npos)
            throw TextFault(param.name, "two parameters are named " + cited(param.name));
        params.push_back(
            {checked_name(param.name, "parameter"), agreed_type(param, listed.empty() ? "" : listed[i])});
    }
    return params;
}

}  // namespace

Signature read_signature(const Definition& rows) {
    const std::string_view list = parameter_list_in(rows.declaration);
    TypedName method = split_declared(scan::span(rows.declaration.data(), list.data() - 1));
    std::string_view after = scan::trim(scan::span(scan::end_of(list) + 1, scan::end_of(rows.declaration)));
    if (scan::take_phrase(after, "as ")) method.type = after;

    Signature signature;
    signature.class_name = checked_name(rows.class_name, "class");
    signature.method = checked_name(method.name, "method");
    if (!rows.method.empty() && rows.method != method.name)
        throw TextFault(rows.method, "the signature calls the method " + cited(method.name));
    signature.params = agreed_parameters(list, rows.parameters);
    signature.returns = agreed_type(method, rows.returns);
    return signature;
}

}  // namespace tckit
