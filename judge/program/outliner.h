// What the languages share in making an outline, once each has found its own heads and bodies.
#pragma once

#include <unordered_map>

#include "lexer/code.h"
#include "program/outline.h"

namespace tckit {

constexpr std::size_t max_spelling_bytes = 400;

// How a language spells types, with a space only between two words.
struct TypeSpellings {
    struct Name {
        std::string_view spellings;  // each between semicolons
        Type type;
    };
    struct Wrapper {
        std::string_view before;
        std::string_view after;
        bool is_array = true;
    };

    std::span<const Name> names;
    std::span<const Wrapper> wrappers;
    std::string_view noise;      // words that do not change a type, each between spaces
    std::string_view constants;  // likewise, the other words of a body that computes nothing
};

struct WrittenMethod : SourceMethod {
    std::optional<Tokens> body = {};  // nothing if it is only declared
    std::string_view owner = {};      // the Class of Class::method
    bool says_public = false;
};

class Outliner {
public:
    Outliner(const Code& code, const TypeSpellings& spellings) : code_(code), spellings_(spellings) {}

    void add_alias(std::string_view name, Tokens type) { aliases_[name] = spelling(type); }
    std::string spelling(Tokens type) const;
    std::optional<Type> type_spelled(std::string_view spelling) const;

    // A method is started, given its parameters, and then its result. Types are as `spelling` gives them.
    WrittenMethod method_named(const Token& name) const;
    void add_parameter(SourceMethod& method, const std::string& name, const std::string& type,
                       bool has_default) const;
    void set_result(Method& method, const std::string& type) const { method.returns = type_in(method, type); }

    // `body` is all of the class's code.
    void add_class(const Token& name, Tokens body, const std::vector<WrittenMethod>& methods);
    void add_function(const WrittenMethod& function) { outline_.functions.push_back(method_of(function)); }

    Outline finish() &&;

private:
    SourceMethod method_of(const WrittenMethod& written) const;
    Type type_in(Method& method, const std::string& spelling) const;
    bool is_type_word(const Token& token) const;
    bool computes_nothing(Tokens body) const;

    const Code& code_;
    const TypeSpellings& spellings_;
    std::unordered_map<std::string_view, std::string> aliases_;
    std::unordered_map<std::string_view, std::size_t> named_by_others_;
    Outline outline_;
};

// For C++ and Java, whose classes have the same shape.
Outline braced_outline(const Code& code, const TypeSpellings& spellings);

}  // namespace tckit
