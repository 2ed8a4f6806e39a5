#include "plugins/code.h"

#include <algorithm>
#include <unordered_map>

#include "base/scan.h"

namespace tckit {
namespace {

constexpr std::size_t max_macro_tokens = 100;

bool is_name_part(char c) {
    return scan::is_word_part(c) || c == '$' || !scan::is_ascii(c);
}

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t end = text.find(closer, from);
    return end == scan::npos ? text.size() : end + closer.size();
}

// Up to the closer, or else to the end of the line. A backslash hides the next character.
std::size_t size_on_line(std::string_view text, char closer) {
    std::size_t size = 1;
    while (size < text.size() && text[size] != closer && text[size] != '\n')
        size += text[size] == '\\' ? 2U : 1U;
    return size + (closer != '\n' && scan::at(text, size) == closer ? 1 : 0);
}

std::size_t number_size(std::string_view text) {
    std::size_t size = 1;
    while (is_name_part(scan::at(text, size)) || scan::is_one_of(scan::at(text, size), ".'") ||
           (scan::is_one_of(scan::at(text, size), "+-") && scan::to_lower(text[size - 1]) == 'e'))
        ++size;
    return size;
}

std::size_t token_size(std::string_view text) {
    if (text.starts_with(R"(""")") || text.starts_with("'''"))
        return size_through(text, text.substr(0, 3), 3);
    if (text[0] == '"' || text[0] == '\'') return size_on_line(text, text[0]);
    if (const std::size_t open = text.starts_with("R\"") ? text.substr(0, 19).find('(') : scan::npos;
        open != scan::npos)
        return size_through(text, ")" + std::string(text.substr(2, open - 2)) + "\"", open);
    if (scan::is_digit(text[0]) || (text[0] == '.' && scan::is_digit(scan::at(text, 1))))
        return number_size(text);
    std::size_t size = 0;
    while (is_name_part(scan::at(text, size))) ++size;
    if (size > 0) return size;
    const bool is_pair = text.starts_with("::") || text.starts_with("->") ||
                         (scan::at(text, 1) == '=' && scan::is_one_of(text[0], "=!<>+-*/%&|^"));
    return is_pair ? 2 : 1;
}

class Tokenizer {
public:
    Tokenizer(const Document& document, std::vector<Token>& unexpanded)
        : document_(document), unexpanded_(unexpanded) {}

    std::vector<Token> tokens_of(std::string_view text, bool in_macro = false) {
        std::vector<Token> tokens;
        while (text = scan::trim_start(text), !text.empty()) {
            if (text.starts_with("/*")) {
                scan::take_front(text, size_through(text, "*/", 2));
            } else if (text.starts_with("//")) {
                scan::take_front(text, size_on_line(text, '\n'));
            } else if (text[0] == '#' && !in_macro) {  // or a comment in Python
                obey(scan::take_front(text, size_on_line(text, '\n')).substr(1));
            } else if (!scan::take_prefix(text, "\\")) {
                const std::string_view token = scan::take_front(text, token_size(text));
                if (dead_depth_ == 0) append(token, tokens);
            }
        }
        return tokens;
    }

private:
    void append(std::string_view text, std::vector<Token>& tokens) const {
        if (tokens.size() + unexpanded_.size() >= max_tokens)
            throw document_.error("more than " + std::to_string(max_tokens) + " tokens");
        const auto macro = macros_.find(text);
        if (macro == macros_.end()) return tokens.push_back({text, text.data()});
        for (const Token& token : macro->second) tokens.push_back({token.text, text.data()});
    }

    void obey(std::string_view line) {
        const std::string_view directive = scan::take_word(line = scan::trim_start(line));
        const std::string_view name = scan::take_word(line = scan::trim_start(line));
        if (dead_depth_ > 0) {
            if (directive.starts_with("if")) ++dead_depth_;
            if (directive == "endif" || (dead_depth_ == 1 && directive.starts_with("el"))) --dead_depth_;
        } else if (directive == "if" && name == "0") {
            dead_depth_ = scan::trim(line.substr(0, line.find('/'))).empty() ? 1 : 0;
        } else if (directive == "undef") {
            macros_.erase(name);
        } else if (directive == "define") {
            std::vector<Token> body = tokens_of(line, true);
            if (line.starts_with('(') || body.size() > max_macro_tokens) {
                unexpanded_.insert(unexpanded_.end(), body.begin(), body.end());
            } else {
                macros_[name] = std::move(body);
            }
        }
    }

    const Document& document_;
    std::vector<Token>& unexpanded_;
    std::unordered_map<std::string_view, std::vector<Token>> macros_;
    std::size_t dead_depth_ = 0;
};

// A brace that is never closed holds the rest, so a class that does not compile is still found.
void pair_brackets(std::vector<Token>& tokens) {
    std::vector<std::size_t> open[3];
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t kind = std::string_view("{([})]").find(tokens[i].text[0]);
        if (kind < 3) open[kind].push_back(i);
        if (kind < 3 || kind == scan::npos || open[kind - 3].empty()) continue;
        tokens[open[kind - 3].back()].extent = i + 1 - open[kind - 3].back();
        open[kind - 3].pop_back();
    }
    for (const std::size_t brace : open[0]) tokens[brace].extent = tokens.size() - brace;
}

}  // namespace

bool Token::is_name() const {
    return scan::is_word_part(scan::at(text)) && !scan::is_digit(text[0]) &&
           std::all_of(text.begin(), text.end(), scan::is_word_part);
}

Code::Code(const std::string& name, std::string_view bytes)
    : document_(name, bytes), tokens_(Tokenizer(document_, unexpanded_).tokens_of(document_.text())) {
    pair_brackets(tokens_);
    for (std::size_t i = 0; i + 3 < tokens_.size() && !is_python_; ++i) {
        if (tokens_[i] != "def" || tokens_[i + 2] != "(") continue;
        const Token& next = token_at(tokens_, i + 2 + tokens_[i + 2].extent);
        is_python_ = (next == ":" || next == "->") && tokens_[i + 3] == "self";
    }
}

std::vector<std::string_view> Code::comments_with(std::string_view phrase) const {
    std::vector<std::string_view> comments;
    const char* start = document_.text().data();
    for (std::size_t i = 0; i <= tokens_.size(); ++i) {
        const char* end = i < tokens_.size() ? tokens_[i].place : scan::end_of(document_.text());
        if (!scan::find_phrase(scan::span(start, end), phrase).empty())
            comments.push_back(scan::span(start, end));
        start = end;
    }
    return comments;
}

const Token& token_at(Tokens tokens, std::size_t index) {
    static const Token none;
    return index < tokens.size() ? tokens[index] : none;
}

Tokens group_at(Tokens tokens, std::size_t index) {
    tokens = tokens.subspan(std::min(index, tokens.size()));
    return tokens.first(std::min(token_at(tokens, 0).extent, tokens.size()));
}

std::size_t find_token(Tokens tokens, std::string_view text) {
    std::size_t index = 0;
    while (index < tokens.size() && tokens[index] != text) index += tokens[index].extent;
    return std::min(index, tokens.size());
}

std::vector<Tokens> comma_parts(Tokens tokens) {
    std::vector<Tokens> parts;
    while (!tokens.empty()) {
        parts.push_back(tokens.first(find_token(tokens, ",")));
        tokens = tokens.subspan(std::min(parts.back().size() + 1, tokens.size()));
    }
    return parts;
}

std::vector<Tokens> items_in(Tokens group) {
    return comma_parts(group.size() < 2 ? Tokens() : group.subspan(1, group.size() - 2));
}

}  // namespace tckit
