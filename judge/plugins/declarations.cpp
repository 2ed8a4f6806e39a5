#include "plugins/declarations.h"

#include <algorithm>
#include <unordered_map>

#include "base/strings.h"
#include "statement/type_names.h"

namespace tckit {
namespace {

constexpr std::size_t max_declared_parameters = 10;
constexpr std::size_t max_spelling_bytes = 200;
constexpr std::string_view words_of_no_type =
    " const constexpr final inline private protected public signed"
    " static std virtual :: & ";

using NameCounts = std::unordered_map<std::string_view, std::size_t>;

// In Python an int may be of any size.
std::optional<Type> annotated_type(Tokens tokens) {
    const bool is_array = token_at(tokens, 1) == "[";
    const Token& item = token_at(tokens, is_array ? 2 : 0);
    if (item != "int" && item != "float" && item != "str") return std::nullopt;
    return Type{item == "int"     ? Scalar::Long
                : item == "float" ? Scalar::Double
                                  : Scalar::String,
                static_cast<std::uint8_t>(is_array)};
}

std::size_t count_of(Tokens tokens, std::string_view text) {
    return static_cast<std::size_t>(std::count(tokens.begin(), tokens.end(), text));
}

class ClassFinder {
public:
    explicit ClassFinder(const Code& code) : tokens_(code.tokens()), is_python_(code.is_python()) {}

    std::vector<SourceClass> run() && {
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            note_alias(tokens_.subspan(i));
            const Tokens body = is_python_ ? indented_body(i) : braced_body(i);
            if (body.empty()) continue;
            add_class(tokens_[i + 1].text, body, tokens_[i] == "struct");
            i = static_cast<std::size_t>(&body.back() - tokens_.data());
        }
        for (SourceClass& one : classes_) one.is_helper = named_by_others_[one.name] > 0;
        return std::move(classes_);
    }

private:
    Tokens braced_body(std::size_t i) const {
        if ((tokens_[i] != "class" && tokens_[i] != "struct") || !token_at(tokens_, i + 1).is_name())
            return {};
        const Tokens head = tokens_.subspan(i + 2, std::min<std::size_t>(40, tokens_.size() - i - 2));
        const std::size_t open = find_token(head, "{");
        const bool has_body = open < find_token(head, ";") && contains(" { : final extends implements ",
                                                                       " " + std::string(head[0].text) + " ");
        return has_body ? group_at(tokens_, i + 2 + open).subspan(1) : Tokens();
    }

    Tokens indented_body(std::size_t i) const {
        const auto is_at_margin = [&](std::size_t at) { return at == 0 || tokens_[at].place[-1] == '\n'; };
        if (tokens_[i] != "class" || !is_at_margin(i) || !token_at(tokens_, i + 1).is_name()) return {};
        std::size_t end = i + 2;
        while (end < tokens_.size() && !is_at_margin(end)) end += group_at(tokens_, end).size();
        return tokens_.subspan(i + 2, end - i - 2);
    }

    // typedef TYPE NAME; or using NAME = TYPE;
    void note_alias(Tokens rest) {
        if (rest[0] != "typedef" && rest[0] != "using") return;
        rest = rest.first(find_token(rest.first(std::min<std::size_t>(rest.size(), 40)), ";"));
        if (rest.size() < 3) return;
        if (rest[0] == "typedef") aliases_[rest.back().text] = spelling(rest.subspan(1, rest.size() - 2));
        if (rest[0] == "using" && rest[2] == "=") aliases_[rest[1].text] = spelling(rest.subspan(3));
    }

    std::string spelling(Tokens tokens) const {
        std::string text;
        for (const Token& token : tokens) {
            const auto alias = aliases_.find(token.text);
            if (!contains(words_of_no_type, " " + std::string(token.text) + " "))
                text += alias == aliases_.end() ? token.text : alias->second;
            if (text.size() > max_spelling_bytes) return "?";
        }
        return text == "longint" ? "long" : text;
    }

    void add_class(std::string_view name, Tokens body, bool starts_public) {
        classes_.push_back({std::string(name), {}});
        mentions_ = NameCounts();
        for (const Token& token : body)
            if (token.is_name() && ++mentions_[token.text] == 1 && token != name)
                ++named_by_others_[token.text];
        if (is_python_) return add_indented_methods(body);
        add_braced_methods(body, starts_public);
    }

    void add_braced_methods(Tokens body, bool is_public) {
        for (std::size_t start = 0, i = 0; i < body.size(); i += body[i].extent) {
            const bool is_label = body[i] == ":" && i == start + 1;
            if (is_label) is_public = body[start] == "public";
            if (!is_label && body[i] != ";" && body[i] != "{") continue;
            const Tokens head = body.subspan(start, i - start);
            note_alias(body.subspan(start));
            add_braced_method(head, body[i] == "{" ? group_at(body, i) : Tokens(),
                              is_public || count_of(head, "public") > 0);
            start = i + body[i].extent;
        }
    }

    void add_braced_method(Tokens head, Tokens block, bool is_public) {
        const std::size_t open = find_token(head, "(");
        if (open == head.size() || open < 2 || !head[open - 1].is_name() || find_token(head, "=") < open)
            return;
        const std::size_t arrow = find_token(head, "->");
        const bool is_qualified = open > 3 && head[open - 2] == "::";  // Foo::f, which old compilers allowed
        const Tokens result =
            arrow < head.size() ? head.subspan(arrow + 1) : head.first(open - (is_qualified ? 3 : 1));
        std::vector<std::optional<Parameter>> params;
        for (const Tokens part : items_in(group_at(head, open)))
            params.push_back(parameter(part.first(find_token(part, "=")), params.size()));
        SourceMethod& method = add_method(head[open - 1].text, type_named(spelling(result)), params, block);
        method.is_public = is_public;
        method.is_empty = block.size() == 2;
    }

    // `int[] a`, `int a[]`, or a type with no name.
    std::optional<Parameter> parameter(Tokens tokens, std::size_t position) const {
        if (const std::optional<Type> type = type_named(spelling(tokens)))
            return Parameter{"arg" + std::to_string(position), *type};
        const bool ends_in_brackets = tokens.size() > 3 && tokens.back() == "]";
        if (ends_in_brackets) tokens = tokens.first(tokens.size() - 2);
        if (tokens.empty() || !tokens.back().is_name()) return std::nullopt;
        const std::optional<Type> type =
            type_named(spelling(tokens.first(tokens.size() - 1)) + (ends_in_brackets ? "[]" : ""));
        return type ? std::optional(Parameter{std::string(tokens.back().text), *type}) : std::nullopt;
    }

    void add_indented_methods(Tokens body) {
        const auto starts_method = [&](std::size_t i) {
            return body[i] == "def" && token_at(body, i + 3) == "self";
        };
        for (std::size_t i = 0; i < body.size(); ++i) {
            if (!starts_method(i)) continue;
            const Tokens list = group_at(body, i + 2);
            std::size_t end = i + 2 + list.size();
            while (end < body.size() && !starts_method(end)) ++end;
            const Tokens rest = body.first(end).subspan(i + 2 + list.size());
            const Tokens block = rest.subspan(find_token(rest, ":"));
            std::vector<std::optional<Parameter>> params;
            for (const Tokens part : items_in(list)) {
                if (token_at(part, 0) == "self") continue;
                const auto type = token_at(part, 1) == ":" ? annotated_type(part.subspan(2)) : std::nullopt;
                params.push_back(type ? std::optional(Parameter{std::string(part[0].text), *type})
                                      : std::nullopt);
            }
            const auto result = token_at(rest, 0) == "->" ? annotated_type(rest.subspan(1)) : std::nullopt;
            add_method(body[i + 1].text, result, params, block).is_empty =
                block.size() == 2 && block[1] == "pass";
            i = end - 1;
        }
    }

    SourceMethod& add_method(std::string_view name, std::optional<Type> result,
                             const std::vector<std::optional<Parameter>>& params, Tokens block) {
        SourceMethod method = {{classes_.back().name, std::string(name), {}, result.value_or(Type())}};
        method.has_types = result && !params.empty() && params.size() <= max_declared_parameters &&
                           std::count(params.begin(), params.end(), std::nullopt) == 0;
        method.is_helper = mentions_[name] > 1 + count_of(block, name);
        method.ignores_arguments = method.has_types && !block.empty();
        for (std::size_t i = 0; method.has_types && i < params.size(); ++i) {
            method.signature.params.push_back(*params[i]);
            method.ignores_arguments &= count_of(block, params[i]->name) == 0;
        }
        return classes_.back().methods.emplace_back(std::move(method));
    }

    Tokens tokens_;
    bool is_python_;
    std::unordered_map<std::string_view, std::string> aliases_ = {{"int64_t", "long"}, {"__int64", "long"}};
    NameCounts mentions_;  // in the class at hand
    NameCounts named_by_others_;
    std::vector<SourceClass> classes_;
};

}  // namespace

std::vector<SourceClass> declared_classes(const Code& code) {
    return ClassFinder(code).run();
}

}  // namespace tckit
