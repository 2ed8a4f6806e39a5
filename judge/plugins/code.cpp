#include "plugins/code.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"
#include "process/command.h"

namespace tckit {
namespace {

constexpr std::size_t max_macro_tokens = 100;
constexpr std::size_t max_condition_tokens = 1000;

struct ConditionOperator {
    std::string_view mark;
    double (*apply)(double, double);
};

constexpr double truth_of(bool holds) {
    return holds ? 1 : 0;
}

// The loosest first. The lexer gives || and && as two marks each.
constexpr ConditionOperator condition_operators[] = {
    {"|", [](double a, double b) { return truth_of(a != 0 || b != 0); }},
    {"&", [](double a, double b) { return truth_of(a != 0 && b != 0); }},
    {"==", [](double a, double b) { return truth_of(a == b); }},
    {"!=", [](double a, double b) { return truth_of(a != b); }},
    {"<=", [](double a, double b) { return truth_of(a <= b); }},
    {">=", [](double a, double b) { return truth_of(a >= b); }},
    {"<", [](double a, double b) { return truth_of(a < b); }},
    {">", [](double a, double b) { return truth_of(a > b); }},
    {"+", [](double a, double b) { return a + b; }},
    {"*", [](double a, double b) { return a * b; }},
};

// With its macros expanded. A name is 0, as is whatever is more than logic, a comparison, a sum or a product.
double condition_value(Tokens tokens) {
    for (const auto& [mark, apply] : condition_operators) {
        const std::size_t at = find_token(tokens, mark);
        if (at == tokens.size()) continue;
        const Tokens right = tokens.subspan(at + (token_at(tokens, at + 1) == mark ? 2 : 1));
        return apply(condition_value(tokens.first(at)), condition_value(right));
    }
    const Token& first = token_at(tokens, 0);
    if (first == "!" || first == "not") return truth_of(condition_value(tokens.subspan(1)) == 0);
    if (first == "(" && first.extent > 1 && first.extent == tokens.size())
        return condition_value(tokens.subspan(1, tokens.size() - 2));
    const std::optional<Value> number = code_literal(tokens, {Scalar::Long});
    return number ? static_cast<double>(number->integers()[0]) : truth_of(first == "true");
}

std::string predefined_macros() {
    std::string lines = "#define __cplusplus 201703\n#define __GNUC__ 12\n";
    const Words words = split_words(environment_variable("TCKIT_CXXFLAGS"));
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with("-D")) continue;
        std::string macro = words[i] == "-D" && i + 1 < words.size() ? words[++i] : words[i].substr(2);
        if (macro.find('=') == scan::npos) macro += "=1";
        lines += "#define " + macro.replace(macro.find('='), 1, " ") + "\n";
    }
    return lines;
}

}  // namespace

class Tokenizer {
public:
    Tokenizer(Code& code, Branches branches) : code_(code), branches_(branches) {}

    void read(std::string_view text) {
        while (!text.empty()) {
            const Lexeme lexeme = take_lexeme(text, code_.lexis_);
            if (lexeme.text == "#" && code_.lexis_.is_preprocessed) {
                obey(rest_of_directive(text));
            } else if (lexeme.is_code() && is_live()) {
                append({lexeme.text, lexeme.text.data()}, code_.tokens_);
            }
        }
    }

private:
    struct Conditional {
        bool is_settled;  // no later branch of it is taken
        bool is_live = false;
        bool names_macros = false;
    };

    bool is_live() const { return open_.empty() || open_.back().is_live; }

    void check_room(const std::vector<Token>& tokens) const {
        if (tokens.size() + code_.unexpanded_.size() >= max_tokens)
            throw Error(printable_line(code_.name_) + ": more than " + std::to_string(max_tokens) +
                        " tokens");
    }

    void append(const Token& token, std::vector<Token>& tokens) const {
        check_room(tokens);
        const auto macro = macros_.find(token.text);
        if (macro == macros_.end() || !macro->second) return tokens.push_back(token);
        for (const Token& part : *macro->second) tokens.push_back({part.text, token.place});
    }

    std::vector<Token> rest_of_directive(std::string_view& text) const {
        std::vector<Token> line;
        while (!text.empty()) {
            const Lexeme lexeme = take_lexeme(text, code_.lexis_);
            if (lexeme.kind == Lexeme::LineEnd) break;
            check_room(line);
            if (lexeme.is_code()) line.push_back({lexeme.text, lexeme.text.data()});
        }
        return line;
    }

    void obey(Tokens line) {
        const std::string_view directive = token_at(line, 0).text;
        if (directive == "if" || directive == "ifdef" || directive == "ifndef") {
            open_.push_back({!is_live()});
            enter_branch(line);
        } else if (!open_.empty() && (directive == "else" || directive.starts_with("elif"))) {
            enter_branch(line);
        } else if (!open_.empty() && directive == "endif") {
            open_.pop_back();
        } else if (is_live() && line.size() > 1) {
            if (directive == "undef") macros_.erase(line[1].text);
            if (directive == "define") define(line[1].text, line.subspan(2));
        }
    }

    void enter_branch(Tokens line) {
        Conditional& conditional = open_.back();
        const bool is_enclosed_in_live = open_.size() == 1 || open_[open_.size() - 2].is_live;
        for (const Token& token : line.subspan(1))
            conditional.names_macros |=
                !conditional.is_settled && token.is_name() && token != "true" && token != "false";
        conditional.is_live = !conditional.is_settled && holds(line);
        conditional.is_settled |= conditional.is_live;
        if (conditional.is_live || !conditional.names_macros || !is_enclosed_in_live) return;
        conditional.is_live = branches_ == Branches::Possible;
        code_.has_other_branches_ = !conditional.is_live;
    }

    bool holds(Tokens line) const {
        const auto is_defined = [&](std::size_t at) { return macros_.contains(token_at(line, at).text); };
        if (line[0] == "else") return true;
        if (line[0].text.ends_with("def")) return is_defined(1) != line[0].text.ends_with("ndef");
        std::vector<Token> condition;
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (line[i] != "defined") {
                append(line[i], condition);
                continue;
            }
            const bool is_bracketed = token_at(line, i + 1) == "(";
            condition.push_back({is_defined(i + (is_bracketed ? 2 : 1)) ? "1" : "0"});
            i += is_bracketed ? 3 : 1;
        }
        pair_brackets(condition, false);
        return condition.size() <= max_condition_tokens && condition_value(condition) != 0;
    }

    void define(std::string_view name, Tokens written) {
        std::vector<Token> body;
        for (const Token& token : written) append(token, body);
        const bool has_parameters = token_at(written, 0) == "(" && written[0].place == scan::end_of(name);
        if (has_parameters || body.size() > max_macro_tokens) {
            code_.unexpanded_.insert(code_.unexpanded_.end(), body.begin(), body.end());
            macros_[name] = std::nullopt;
        } else {
            macros_[name] = std::move(body);
        }
    }

    Code& code_;
    Branches branches_;
    std::unordered_map<std::string_view, std::optional<std::vector<Token>>> macros_;
    std::vector<Conditional> open_;
};

Code::Code(const std::string& name, std::string_view bytes, const Lexis& lexis, Branches branches)
    : name_(name),
      text_(source_text(name, bytes)),
      predefined_(lexis.is_preprocessed ? predefined_macros() : ""),
      lexis_(lexis) {
    for (std::string_view rest = text_; !rest.empty();) line_starts_.push_back(take_source_line(rest).data());
    const MarkedPart part = marked_part(text_);
    marked_ = part.site;
    Tokenizer tokenizer(*this, branches);
    tokenizer.read(predefined_);
    unexpanded_.clear();
    tokenizer.read(part.text);
    // So a class that does not compile is still found.
    pair_brackets(tokens_, lexis.is_braced);
}

std::size_t Code::line_of(const char* place) const {
    return static_cast<std::size_t>(std::upper_bound(line_starts_.begin(), line_starts_.end(), place) -
                                    line_starts_.begin());
}

std::string Code::note_at(const char* place, const std::string& message) const {
    return printable_line(name_) + ":" + std::to_string(line_of(place)) + ": " + message;
}

}  // namespace tckit
