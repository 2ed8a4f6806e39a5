#include "statement/signature.h"

#include "base/scan.h"
#include "statement/type_names.h"

namespace tckit {
namespace {

constexpr std::size_t max_parameters = 10;
constexpr std::string_view declaration_prefixes[] = {"public", "static", "def", "function", "byval"};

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

class SignatureReader {
public:
    SignatureReader(const Document& document, const DefinitionRows& rows)
        : document_(document), rows_(rows) {}

    Signature read() const {
        const std::string_view text = rows_.declaration;
        const std::size_t open = opening_bracket(text);
        const std::size_t close = closing_bracket(text, open);
        if (close == scan::npos)
            throw fault(text, "expected a method signature such as `int count(int[] a)`");
        TypedName method = split_declared(text.substr(0, open));
        if (std::string_view after = scan::trim(text.substr(close + 1)); scan::take_phrase(after, "as "))
            method.type = after;

        Signature signature;
        signature.class_name = cpp_name(rows_.class_name, "class");
        signature.method = cpp_name(method.name, "method");
        if (!rows_.method.empty() && rows_.method != method.name)
            throw fault(rows_.method, "the signature calls the method " + cited(method.name));
        signature.params = parameters(text.substr(open + 1, close - open - 1));
        signature.returns = agreed_type(method, rows_.returns);
        return signature;
    }

private:
    // Visual Basic writes an array type with an empty pair of brackets.
    static std::size_t opening_bracket(std::string_view text) {
        const std::size_t first = text.find('(');
        const bool is_type = scan::at(text, first + 1) == ')' && text.find('(', first + 1) != scan::npos;
        return is_type ? text.find('(', first + 1) : first;
    }

    static std::size_t closing_bracket(std::string_view text, std::size_t open) {
        for (std::size_t i = open, depth = 0; i < text.size(); ++i) {
            if (text[i] == '(') ++depth;
            if (text[i] == ')' && --depth == 0) return i;
        }
        return scan::npos;
    }

    Error fault(std::string_view part, const std::string& cause) const {
        return document_.error_at(part.data(), cause);
    }

    std::string identifier(std::string_view name, const std::string& role) const {
        if (!is_identifier(name))
            throw fault(name, "the " + role + " name " + cited(name) + " is not an identifier");
        return std::string(name);
    }

    std::string cpp_name(std::string_view name, const std::string& role) const {
        if (is_cpp_keyword(name))
            throw fault(name, "the " + role + " name " + cited(name) + " is a C++ keyword");
        return identifier(name, role);
    }

    Type type(std::string_view spelling) const {
        if (const std::optional<Type> known = type_named(spelling)) return *known;
        throw fault(spelling,
                    "unsupported type " + cited(spelling) +
                        "; the types are int, long, double, char, String, and arrays of all but char");
    }

    Type agreed_type(const TypedName& declared, std::string_view listed) const {
        if (declared.type.empty() && listed.empty())
            throw fault(declared.name, "no type is given for " + cited(declared.name));
        const Type agreed = type(listed.empty() ? declared.type : listed);
        if (!declared.type.empty() && type(declared.type) != agreed)
            throw fault(declared.type, "the signature has " + cited(declared.type) +
                                           " where the row above has " + cited(listed));
        return agreed;
    }

    std::vector<Parameter> parameters(std::string_view list) const {
        std::vector<std::string_view> declared = split_at_commas(list);
        if (!declared.empty() && declared.front() == "self") declared.erase(declared.begin());
        if (declared.empty() || declared.size() > max_parameters)
            throw fault(list, "a method takes 1 to 10 parameters, not " + std::to_string(declared.size()));
        const std::vector<std::string_view> listed = split_at_commas(rows_.parameters);
        if (!listed.empty() && listed.size() != declared.size())
            throw fault(rows_.parameters, "this row has " + std::to_string(listed.size()) +
                                              " and the signature has " + std::to_string(declared.size()) +
                                              " parameters");
        std::vector<Parameter> params;
        for (std::size_t i = 0; i < declared.size(); ++i) {
            const TypedName param = split_declared(declared[i]);
            for (const Parameter& earlier : params)
                if (earlier.name == param.name)
                    throw fault(param.name, "two parameters are named " + cited(param.name));
            params.push_back(
                {identifier(param.name, "parameter"), agreed_type(param, listed.empty() ? "" : listed[i])});
        }
        return params;
    }

    const Document& document_;
    const DefinitionRows& rows_;
};

}  // namespace

Signature read_signature(const Document& document, const DefinitionRows& rows) {
    return SignatureReader(document, rows).read();
}

}  // namespace tckit
