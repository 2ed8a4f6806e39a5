#include "lexer/code.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "base/scan.h"
#include "process/command.h"

namespace tckit {
namespace {

constexpr std::size_t max_macro_tokens = 100;
constexpr std::size_t max_condition_tokens = 1000;

// Unsigned, so that nothing overflows.
using Bits = std::uint64_t;

constexpr std::int64_t as_signed(Bits bits) {
    return static_cast<std::int64_t>(bits);
}

struct ConditionOperator {
    std::string_view mark;
    int tightness;
    Bits (*apply)(Bits, Bits);
};

// The lexer gives a doubled mark as two tokens, so it comes before the single one.
constexpr ConditionOperator condition_operators[] = {
    {"||", 0, [](Bits a, Bits b) -> Bits { return a != 0 || b != 0; }},
    {"or", 0, [](Bits a, Bits b) -> Bits { return a != 0 || b != 0; }},
    {"&&", 1, [](Bits a, Bits b) -> Bits { return a != 0 && b != 0; }},
    {"and", 1, [](Bits a, Bits b) -> Bits { return a != 0 && b != 0; }},
    {"|", 2, [](Bits a, Bits b) { return a | b; }},
    {"^", 3, [](Bits a, Bits b) { return a ^ b; }},
    {"&", 4, [](Bits a, Bits b) { return a & b; }},
    {"==", 5, [](Bits a, Bits b) -> Bits { return a == b; }},
    {"!=", 5, [](Bits a, Bits b) -> Bits { return a != b; }},
    {"<<", 7, [](Bits a, Bits b) { return a << b % 64; }},
    {">>", 7, [](Bits a, Bits b) { return static_cast<Bits>(as_signed(a) >> b % 64); }},
    {"<=", 6, [](Bits a, Bits b) -> Bits { return as_signed(a) <= as_signed(b); }},
    {">=", 6, [](Bits a, Bits b) -> Bits { return as_signed(a) >= as_signed(b); }},
    {"<", 6, [](Bits a, Bits b) -> Bits { return as_signed(a) < as_signed(b); }},
    {">", 6, [](Bits a, Bits b) -> Bits { return as_signed(a) > as_signed(b); }},
    {"+", 8, [](Bits a, Bits b) { return a + b; }},
    {"-", 8, [](Bits a, Bits b) { return a - b; }},
    {"*", 9, [](Bits a, Bits b) { return a * b; }},
    {"/", 9, [](Bits a, Bits b) { return b == 0 ? 0 : a / b; }},
    {"%", 9, [](Bits a, Bits b) { return b == 0 ? 0 : a % b; }},
};

bool take_operator(Tokens& tokens, std::string_view mark) {
    const std::size_t count = mark.size() == 2 && mark[0] == mark[1] && mark != "==" ? 2 : 1;
    for (std::size_t i = 0; i < count; ++i)
        if (token_at(tokens, i) != mark.substr(0, mark.size() / count)) return false;
    tokens = tokens.subspan(count);
    return true;
}

Bits take_condition(Tokens& tokens, int tightness = 0);

// With its macros expanded. A name is 0, with any arguments.
Bits take_operand(Tokens& tokens) {
    if (take_operator(tokens, "!") || take_operator(tokens, "not")) return take_operand(tokens) == 0 ? 1 : 0;
    if (take_operator(tokens, "-")) return 0 - take_operand(tokens);
    if (take_operator(tokens, "~")) return ~take_operand(tokens);
    Tokens operand = group_at(tokens, 0);
    tokens = tokens.subspan(operand.size());
    if (take_operator(operand, "(")) return take_condition(operand);
    if (token_at(tokens, 0) == "(") tokens = tokens.subspan(group_at(tokens, 0).size());
    const std::optional<Value> number = code_literal(operand, {Scalar::Long});
    return number ? static_cast<Bits>(number->integers()[0]) : count_of(operand, "true");
}

Bits take_condition(Tokens& tokens, int tightness) {
    for (Bits value = take_operand(tokens);;) {
        Tokens rest = tokens;
        const auto* next =
            std::find_if(std::begin(condition_operators), std::end(condition_operators),
                         [&](const ConditionOperator& one) { return take_operator(rest, one.mark); });
        if (next == std::end(condition_operators) || next->tightness < tightness) return value;
        value = next->apply(value, take_condition(tokens = rest, next->tightness + 1));
    }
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
                obey(take_directive(text, max_tokens));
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

    void obey(const Directive& directive) {
        const std::vector<Token> line = mapped(directive.words, [](std::string_view word) {
            return Token{word, word.data()};
        });
        check_room(line);
        if (directive.kind == Directive::If) {
            open_.push_back({!is_live()});
            enter_branch(line);
        } else if (!open_.empty() && directive.kind == Directive::Else) {
            enter_branch(line);
        } else if (!open_.empty() && directive.kind == Directive::EndIf) {
            open_.pop_back();
        } else if (is_live() && line.size() > 1) {
            if (directive.kind == Directive::Undef) macros_.erase(line[1].text);
            if (directive.kind == Directive::Define) define(line[1].text, Tokens(line).subspan(2));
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
        Tokens rest = condition;
        return condition.size() <= max_condition_tokens && take_condition(rest) != 0;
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
    const Marked marked = marked_parts(text_);
    marked_ = marked.site;
    Tokenizer tokenizer(*this, branches);
    tokenizer.read(predefined_);
    unexpanded_.clear();
    for (const Marked::Part& part : marked.parts) tokenizer.read(part.text);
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
