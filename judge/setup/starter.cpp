#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "lexer/code.h"
#include "program/stub_parts.h"
#include "setup/stub.h"

namespace tckit {
namespace {

// Any other parent class is a part of the solution.
constexpr std::string_view site_parents[] = {"VersionControl", "GuessGame", "SolBase",
                                             "Iterator",       "Reader4",   "Relation"};

// How the site's comments on its nodes and interfaces begin. Any other comment may give the solution away.
constexpr std::string_view site_comments[] = {"definition for",     "api is",
                                              "api interface",      "guess api",
                                              "is the interface",   "interface for iterator",
                                              "iterator interface", "function interface"};

// A run of line comments is one, and Python's starters use a string too.
std::string site_comments_in(std::string_view text, const Lexis& lexis) {
    constexpr std::size_t opening_bytes = 90;
    std::vector<std::string_view> comments;
    while (!text.empty()) {
        const Lexeme lexeme = take_lexeme(text, lexis);
        if (lexeme.kind != Lexeme::Remark && !lexeme.text.starts_with("\"\"\"")) continue;
        const bool runs_on =
            !comments.empty() && comments.back().starts_with(lexis.line_comment) &&
            lexeme.text.data() - scan::end_of(comments.back()) <= (contains(text, "\r") ? 2 : 1);
        if (!runs_on) comments.push_back(lexeme.text);
        comments.back() = scan::span(comments.back().data(), scan::end_of(lexeme.text));
    }
    std::string kept;
    for (const std::string_view comment : comments)
        if (scan::has_any(comment.substr(0, opening_bytes), site_comments)) kept.append(comment) += '\n';
    std::erase(kept, '\r');
    return kept;
}

// On one line, with a space where the source has any.
std::string spelled(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) {
        const bool joins_words =
            scan::is_word_part(scan::at(token.text)) && !text.empty() && scan::is_word_part(text.back());
        if (joins_words || (!text.empty() && scan::is_space(token.place[-1]))) text += ' ';
        text += token.text;
    }
    return text;
}

bool names_site_parent(Tokens tokens) {
    return any_item(tokens, [](const Token& token) { return has_item(site_parents, token.text); });
}

// The site's older starters have their types in a docstring.
std::string python_body(std::string_view first_token) {
    std::string kept;
    for (std::string_view line : lines_of(first_token.starts_with("\"\"\"") ? first_token : ""))
        if (line = scan::trim(line.substr(0, line.rfind("\"\"\"")));
            line.starts_with(":type ") || line.starts_with(":rtype:"))
            kept.append("        ").append(line) += '\n';
    return ":\n" + (kept.empty() ? "" : "        \"\"\"\n" + kept + "        \"\"\"\n") + "        pass\n";
}

class StarterWriter {
public:
    explicit StarterWriter(const Heads& heads)
        : heads_(heads),
          lexis_(*heads.code.language->lexis),
          code_(heads.code.path, heads.code.text, lexis_) {}

    // Nothing if these heads lack one of the methods.
    std::optional<std::string> run(const Declared& real) const {
        std::vector<std::string> methods;
        for (const Method& wanted : real.methods) {
            const auto& own = heads_.declared.methods;
            const auto method = std::find_if(own.begin(), own.end(), [&](const SourceMethod& one) {
                return one.is_public && one.name == wanted.name &&
                       one.params.size() - one.defaults == wanted.params.size();
            });
            if (method != own.end()) methods.push_back(definition_of(*method));
            if (method == own.end() && (wanted.name != real.class_name || !wanted.params.empty()))
                return std::nullopt;
        }
        const std::size_t name = index_of(real.class_name, heads_.declared.line);
        const Tokens head = tokens_.subspan(name).first(find_token(tokens_.subspan(name), opener()));
        const std::string_view above = marked_parts(code_.text()).parts[0].text;
        return site_comments_in(
                   scan::span(above.data(), std::max(above.data(), token_at(tokens_, name).place)), lexis_) +
               "class " + (names_site_parent(head) ? spelled(head) : real.class_name) +
               (lexis_.is_preprocessed ? " {\npublic:\n"
                : lexis_.is_braced     ? " {\n"
                                       : ":\n") +
               joined(methods, "\n") +
               (lexis_.is_preprocessed ? "};\n"
                : lexis_.is_braced     ? "}\n"
                                       : "");
    }

private:
    std::string_view opener() const { return lexis_.is_braced ? "{" : ":"; }

    std::size_t index_of(std::string_view name, std::size_t line, std::string_view next = "") const {
        std::size_t at = 0;
        while (at < tokens_.size() && (tokens_[at] != name || code_.line_of(tokens_[at].place) != line ||
                                       (!next.empty() && token_at(tokens_, at + 1) != next)))
            ++at;
        return at;
    }

    // Its modifiers and its result, or `def`.
    Tokens before(std::size_t name) const {
        if (!lexis_.is_braced) return tokens_.subspan(name - 1, 1);
        if (token_at(tokens_, name - 1) == "::") name -= 2;
        std::size_t start = name;
        while (start > 0 && !contains("; { } : ", std::string(tokens_[start - 1].text) + " ")) --start;
        return tokens_.subspan(start, name - start);
    }

    // A parameter with a default is the solution's own, and so is an initialiser for anything but a parent.
    std::string definition_of(const SourceMethod& method) const {
        const bool is_initialiser = !lexis_.is_braced && method.name == heads_.declared.name;
        const std::string name = is_initialiser ? "__init__" : method.name;
        const std::size_t at = index_of(name, method.line, "(");
        const Tokens list = group_at(tokens_, at + 1);
        std::vector<std::string> params;
        for (const Tokens part : items_in(list))
            if (count_of(part, "=") == 0) params.push_back(spelled(part));
        const Tokens rest = tokens_.subspan(at + 1 + list.size());
        Tokens after = rest.first(find_token(rest, opener()));
        const std::string_view first = token_at(rest, after.size() + 1).text;
        if (token_at(after, 0) == ":")
            after = after.first(names_site_parent(after) ? find_token(after, ",") : 0);
        const std::string result = spelled(before(at));
        return "    " + result + (result.empty() ? "" : " ") + name + "(" + joined(params, ", ") + ")" +
               (after.empty() ? "" : " ") + spelled(after) +
               (lexis_.is_braced ? body_of(method, result) : python_body(first));
    }

    std::string body_of(const Method& method, const std::string& result) const {
        if (method.returns == Type{Scalar::Void}) return " {\n    }\n";
        const bool is_primitive =
            !scan::is_upper(scan::at(result, result.rfind(' ') + 1)) && !method.returns.is_array();
        return " {\n        return " +
               (lexis_.is_preprocessed ? "{}"
                : is_primitive         ? empty_scalar(method.returns)
                                       : "null") +
               ";\n    }\n";
    }

    const Heads& heads_;
    const Lexis& lexis_;
    Code code_;
    Tokens tokens_ = code_.tokens();
};

}  // namespace

std::optional<std::string> starter_from(const Holding& holding, const Language& language) {
    for (const Heads& heads : holding.heads) {
        if (heads.code.language != &language || heads.declared.name != holding.real.class_name) continue;
        if (std::optional<std::string> text = StarterWriter(heads).run(holding.real)) return text;
    }
    return std::nullopt;
}

}  // namespace tckit
