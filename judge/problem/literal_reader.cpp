#include "problem/literal_reader.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/scan.h"
#include "markup/comments.h"
#include "markup/document.h"

namespace tckit {
namespace {

std::string with_article(Type type) {
    return (type.scalar == Scalar::Int ? "an " : "a ") + name_of(type);
}

// Each `read` moves past what it has read and returns true, or records the fault and returns false.
class LiteralReader {
public:
    LiteralReader(std::string_view text, Type type, Dialect dialect)
        : rest_(text), value_(type), dialect_(dialect), may_wrap_(dialect != Dialect::CaseFile) {}

    LiteralReading run() && {
        if ((value_.type().is_array ? read_array() : read_item()) && read_boundary()) {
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

    std::string item_name() const { return with_article({value_.type().scalar, false}); }

    bool read_array() {
        const char closer = scan::peek_mark(rest_) == '[' ? ']' : '}';
        if (!scan::take_mark(rest_, '{') && !scan::take_mark(rest_, '['))
            return expected(rest_, with_article(value_.type()) + " in braces");
        for (skip_space(rest_, dialect_); !scan::take_mark(rest_, closer); skip_space(rest_, dialect_)) {
            if (!read_item()) return false;
            skip_space(rest_, dialect_);
            if (!scan::take_mark(rest_, ',') && scan::peek_mark(rest_) != closer)
                return expected(rest_, std::string("a comma or ") + closer);
        }
        return true;
    }

    bool read_item() {
        if (value_.type().is_integer()) return read_integer();
        return value_.type().is_double() ? read_double() : read_quoted();
    }

    bool take_minus() { return !scan::take_mark(rest_, '+') && scan::take_mark(rest_, '-'); }

    // "3)" is the number of the next case, and 1.5 or 12ab must not pass for their first digits.
    bool number_ends() const {
        const char next = scan::peek_mark(rest_);
        return !scan::is_word_part(next) && next != ')' &&
               (next != '.' || scan::at_line_end(rest_.substr(1)));
    }

    bool read_integer() {
        const std::string_view start = rest_;
        const bool negative = take_minus();
        const std::string_view digits = scan::take_digits(rest_);
        if (!scan::take_phrase(rest_, "ll")) scan::take_phrase(rest_, "l");
        if (digits.empty() || !number_ends()) return expected(start, item_name());
        if (dialect_ == Dialect::CaseFile && digits.front() != '0' && rest_.starts_with(",000"))
            return fail(rest_.data(), "write a number without commas, or put a space after this one");

        const bool is_int = value_.type().scalar == Scalar::Int;
        const std::uint64_t bound = std::uint64_t{1} << (is_int ? 31 : 63);
        std::uint64_t size = 0;
        if (std::from_chars(digits.data(), scan::end_of(digits), size).ec != std::errc() || size > bound ||
            (size == bound && !negative))
            return fail(start.data(),
                        cited(scan::span(start.data(), rest_.data())) + " does not fit " + item_name());
        value_.integers().push_back(static_cast<std::int64_t>(negative ? 0 - size : size));
        return true;
    }

    bool take_decimal() {
        bool has_digits = !scan::take_digits(rest_).empty();
        if (scan::take_prefix(rest_, ".") && !scan::take_digits(rest_).empty()) has_digits = true;
        if (!has_digits || scan::to_lower(scan::at(rest_)) != 'e') return has_digits;
        scan::take_front(rest_, scan::is_one_of(scan::at(rest_, 1), "+-") ? 2 : 1);
        return !scan::take_digits(rest_).empty();
    }

    bool read_double() {
        const std::string_view start = rest_;
        const bool negative = take_minus();
        const char* digits = rest_.data();
        double size = std::numeric_limits<double>::infinity();
        if (scan::take_phrase(rest_, "nan")) {
            size = std::numeric_limits<double>::quiet_NaN();
        } else if (!scan::take_phrase(rest_, "infinity") && !scan::take_phrase(rest_, "inf")) {
            if (!take_decimal() || !number_ends()) return expected(start, item_name());
            // Apple's library has no from_chars for doubles.
            const std::string decimal(digits, rest_.data());
            size = std::strtod(decimal.c_str(), nullptr);
            if (std::isinf(size)) return fail(start.data(), cited(decimal) + " does not fit a double");
        }
        value_.doubles().push_back(negative ? -size : size);
        return true;
    }

    bool read_quoted() {
        const std::string_view start = rest_;
        const bool is_char = value_.type().scalar == Scalar::Char;
        const char quote = is_char && scan::peek_mark(rest_) == '\'' ? '\'' : '"';
        if (!scan::take_mark(rest_, quote))
            return expected(start, item_name() + (is_char ? " in single quotes" : " in double quotes"));
        // Between straight quotes a curly one is text. Curly ones come from a word processor, which
        // does not wrap lines.
        const bool curly = !scan::is_ascii(start.front());
        if (curly) may_wrap_ = false;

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
        if (trimmed || indented) reading_.doubtful_join = line_end;
        if (!trimmed || text.empty() || text.ends_with('-') || rest_.starts_with('"')) return;
        if (has_words_ || scan::at(rest_, rest_.find_first_of(" \"\n")) == ' ') text += ' ';
    }

    bool read_boundary() {
        const char next = scan::peek_mark(rest_);
        if (rest_.empty() || scan::is_space(next) || next == ',' || next == '#') return true;
        if (dialect_ != Dialect::CaseFile && !closer_starting(rest_).empty()) return true;
        std::string_view after = rest_;
        scan::take_character(after);
        if (scan::is_digit(next) || !scan::at_line_end(after))
            return expected(rest_, "the value to end here");
        rest_ = after;
        return true;
    }

    std::string_view rest_;
    Value value_;
    Dialect dialect_;
    bool may_wrap_;
    bool has_words_ = false;
    LiteralReading reading_;
};

}  // namespace

LiteralReading read_literal(std::string_view text, Type type, Dialect dialect) {
    return LiteralReader(text, type, dialect).run();
}

void skip_space(std::string_view& text, Dialect dialect) {
    text = scan::trim_start(text);
    while (dialect == Dialect::CaseFile && scan::peek_mark(text) == '#') {
        scan::take_line(text);
        text = scan::trim_start(text);
    }
}

std::string expected_instead_of(std::string_view text, const std::string& what) {
    text = text.substr(0, 64);
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n,}]", 1));
    return "expected " + what + ", found " + (text.empty() ? "the end of the file" : cited(word));
}

}  // namespace tckit
