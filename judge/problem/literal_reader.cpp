#include "problem/literal_reader.h"

#include <charconv>

#include "base/scan.h"
#include "markup/comments.h"
#include "markup/document.h"
#include "problem/numbers.h"

namespace tckit {
namespace {

std::string with_article(Type type) {
    return (type.scalar == Scalar::Int ? "an " : "a ") + name_of(type);
}

// #, // and a /* */ that ends on its line.
bool take_comment(std::string_view& text) {
    if (scan::peek_mark(text) == '#' || text.starts_with("//")) {
        scan::take_front(text, text.find('\n'));
        return true;
    }
    if (!text.starts_with("/*")) return false;
    std::string_view near = text.substr(0, 256);
    const std::size_t close = scan::take_line(near).find("*/", 2);
    return close != scan::npos && !scan::take_front(text, close + 2).empty();
}

// Each `read` moves past what it has read and returns true, or records the fault and returns false.
class LiteralReader {
public:
    LiteralReader(std::string_view text, Type type, Dialect dialect)
        : rest_(text), value_(type), dialect_(dialect), may_wrap_(dialect != Dialect::CaseFile) {}

    LiteralReading run() && {
        if ((value_.type().is_array() ? read_array() : read_item()) && read_boundary()) {
            reading_.value = std::move(value_);
            reading_.end = rest_.data();
        }
        return std::move(reading_);
    }

private:
    bool fail(const char* place, std::string fault) {
        reading_.end = place;
        reading_.fault = std::move(fault);
        return false;
    }

    bool expected(std::string_view found, const std::string& what) {
        return fail(found.data(), expected_instead_of(found, what));
    }

    std::string item_name() const { return with_article({value_.type().scalar}); }

    bool read_array() {
        const std::string_view openers = dialect_ == Dialect::CaseFile ? "{[(" : "{[";
        const std::size_t kind = openers.find(scan::peek_mark(rest_));
        if (kind == scan::npos) return expected(rest_, with_article(value_.type()) + " in braces");
        scan::take_character(rest_);
        closer_ = std::string_view("}])")[kind];
        for (skip_space(rest_, dialect_); !scan::take_mark(rest_, closer_); skip_space(rest_, dialect_)) {
            if (!read_item()) return false;
            skip_space(rest_, dialect_);
            if (!scan::take_mark(rest_, ',') && scan::peek_mark(rest_) != closer_)
                return expected(rest_, std::string("a comma or ") + closer_);
        }
        return true;
    }

    bool read_item() { return value_.type().is_text() ? read_text() : read_number(); }

    // "3)" is the number of the next case, and 1.5 or 12ab must not pass for their first digits.
    bool number_ends() const {
        const char next = scan::peek_mark(rest_);
        return !scan::is_word_part(next) && (next != ')' || closer_ == ')') &&
               (next != '.' || scan::at_line_end(rest_.substr(1)));
    }

    bool read_number() {
        const std::string_view start = rest_;
        const Scalar scalar = value_.type().scalar;
        const Numeral numeral = take_numeral(rest_);
        // In "3. Then", the point is not the number's.
        const bool is_item = scalar != Scalar::Double && numeral.suits(scalar) && rest_.data()[-1] == '.' &&
                             !scan::at_line_end(rest_);
        if (!numeral.suits(scalar) || is_item || !number_ends()) return expected(start, item_name());
        if (dialect_ == Dialect::CaseFile && scalar != Scalar::Double && !numeral.digits.starts_with('0') &&
            rest_.starts_with(",000"))
            return fail(rest_.data(), "write a number without commas, or put a space after this one");
        if (numeral.append_to(value_)) return true;
        return fail(start.data(),
                    cited(scan::span(start.data(), rest_.data())) + " does not fit " + item_name());
    }

    // A char needs no quotes where it stands alone. In a statement, a word of one letter is prose.
    bool read_bare_char() {
        const char c = scan::at(rest_);
        const std::string_view after = rest_.substr(c == '\0' ? 0 : 1);
        const bool alone = scan::at_line_end(after) ||
                           scan::is_one_of(scan::at(after), dialect_ == Dialect::CaseFile ? ",; \t" : ",");
        if (c <= ' ' || c > '~' || !alone) return expected(rest_, "a char in single quotes");
        value_.strings().emplace_back(scan::take_front(rest_, 1));
        return true;
    }

    bool take_byte(std::string& text) {
        const std::string_view digits = rest_.substr(0, 4);
        unsigned byte = 0;
        if (digits.size() != 4 || !digits.starts_with("\\x") ||
            std::from_chars(&digits[2], scan::end_of(digits), byte, 16).ptr != scan::end_of(digits))
            return false;
        text += static_cast<char>(byte);
        rest_.remove_prefix(4);
        return true;
    }

    bool read_text() {
        const std::string_view start = rest_;
        const bool is_char = value_.type().scalar == Scalar::Char;
        const bool has_bytes = scan::take_prefix(rest_, "$");
        const char quote = scan::peek_mark(rest_);
        if (quote != '"' && quote != '\'') {
            rest_ = start;
            return is_char ? read_bare_char() : expected(start, item_name() + " in double quotes");
        }
        // Between straight quotes a curly one is text. Curly ones come from a word processor, which
        // does not wrap lines.
        const bool curly = scan::take_character(rest_).size() > 1;
        if (curly || quote == '\'') may_wrap_ = false;

        std::string text;
        for (bool escaped = false;
             escaped || !(curly || scan::at(rest_) == quote) || !scan::take_mark(rest_, quote);) {
            const bool wraps = scan::at(rest_) == '\n' && !(escaped && dialect_ == Dialect::CaseFile);
            if (rest_.empty() || (wraps && (escaped || !may_wrap_)))
                return fail(start.data(), "this quote is never closed");
            if (wraps) {
                join_lines(text);
                continue;
            }
            if (has_bytes && !escaped && take_byte(text)) continue;
            escaped = !escaped && rest_.front() == '\\';
            if (rest_.front() == ' ') has_words_ = true;
            if (!escaped) text += rest_.front();
            rest_.remove_prefix(1);
        }
        if (is_char && text.size() != 1) return fail(start.data(), "a char is exactly one ASCII character");
        value_.strings().push_back(std::move(text));
        return true;
    }

    // Plugins wrap after a space, or else beside punctuation. If the space is gone, only the other
    // words of the value suggest that there was one.
    void join_lines(std::string& text) {
        const char* line_end = rest_.data();
        rest_ = scan::trim_start(rest_);
        const bool indented = rest_.data()[-1] != '\n';
        const bool trimmed = dialect_ == Dialect::TrimmedStatement && !text.ends_with(' ');
        const bool padded = text.ends_with("  ") || text.ends_with('\t');  // perhaps by an editor
        if (trimmed || indented || padded) reading_.doubtful_join = line_end;
        if (!trimmed || text.empty() || text.ends_with('-') || rest_.starts_with('"')) return;
        if (has_words_ || scan::at(rest_, rest_.find_first_of(" \"\n")) == ' ') text += ' ';
    }

    // A closing bracket or quote has ended its value, but much that follows a number is a part of it.
    bool is_harmless(std::string_view stray) const {
        const char mark = scan::peek_mark(stray);
        if (closer_ == ')') return false;  // "(1, 2)." ends a sentence
        if (scan::is_one_of(mark, ".;:}]`") || stray == "。") return true;
        if (value_.type().is_array()) return !scan::is_digit(mark) && !is_number_sign(stray);
        return value_.type().is_text() && !scan::is_word_part(mark) && !scan::is_one_of(mark, "\"'\\") &&
               !is_number_sign(stray);
    }

    bool read_boundary() {
        std::string_view after = rest_;
        if (!value_.type().is_array() && !value_.type().is_text() && goes_on_as_number(rest_))
            return expected(scan::trim_start(rest_), "the number to end here, written out in digits");
        const char next = scan::peek_mark(rest_);
        if (rest_.empty() || scan::is_space(next) || scan::is_one_of(next, ",#")) return true;
        if (!closer_starting(rest_).empty()) return true;
        if (dialect_ == Dialect::CaseFile && (next == ';' || take_comment(after) || take_arrow(after)))
            return true;
        if (!is_harmless(scan::take_character(after)) || !scan::at_line_end(after))
            return expected(rest_, "the value to end here");
        rest_ = after;
        return true;
    }

    std::string_view rest_;
    Value value_;
    Dialect dialect_;
    bool may_wrap_;
    char closer_ = '\0';  // of the array
    bool has_words_ = false;
    LiteralReading reading_;
};

}  // namespace

LiteralReading read_literal(std::string_view text, Type type, Dialect dialect) {
    return LiteralReader(text, type, dialect).run();
}

void skip_space(std::string_view& text, Dialect dialect) {
    text = scan::trim_start(text);
    while (dialect == Dialect::CaseFile && take_comment(text)) text = scan::trim_start(text);
}

bool take_arrow(std::string_view& text) {
    return scan::take_prefix(text, "->") || scan::take_prefix(text, "=>") || scan::take_prefix(text, "→");
}

std::string expected_instead_of(std::string_view text, const std::string& what) {
    text = text.substr(0, 64);
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n,}]", 1));
    return "expected " + what + ", found " + (text.empty() ? "the end of the file" : cited(word));
}

}  // namespace tckit
