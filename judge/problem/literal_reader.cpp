#include "problem/literal_reader.h"

#include <charconv>

#include "base/scan.h"
#include "base/strings.h"
#include "markup/comments.h"
#include "markup/decode.h"
#include "markup/document.h"
#include "problem/nodes.h"
#include "problem/numbers.h"

namespace tckit {
namespace {

// #, // and a /* */ that ends on its line.
bool take_comment(std::string_view& text, Dialect dialect) {
    if (dialect != Dialect::CaseFile) return false;
    if (scan::peek_mark(text) == '#' || text.starts_with("//")) {
        scan::take_front(text, text.find('\n'));
        return true;
    }
    if (!text.starts_with("/*")) return false;
    std::string_view near = text.substr(0, 256);
    const std::size_t close = scan::take_line(near).find("*/", 2);
    return close != scan::npos && !scan::take_front(text, close + 2).empty();
}

// Before punctuation a backslash is dropped, which also undoes the escapes that Markdown adds.
bool take_json_escape(std::string_view& text, std::string& out) {
    if (std::optional<unsigned> code = take_hex(text, "\\u", 4)) {
        if (*code / 0x400 == 0xD800 / 0x400) {
            const unsigned low = take_hex(text, "\\u", 4).value_or(0);
            if (low / 0x400 != 0xDC00 / 0x400) return false;
            code = 0x10000 + *code % 0x400 * 0x400 + low % 0x400;
        }
        out += utf8_of(*code);
        return true;
    }
    const char c = scan::at(text, 1);
    const std::size_t control = std::string_view("bfnrt").find(c);
    if (control == scan::npos && (c <= ' ' || scan::is_letter(c) || scan::is_digit(c))) return false;
    out += control == scan::npos ? c : std::string_view("\b\f\n\r\t")[control];
    text.remove_prefix(2);
    return true;
}

// Each `read` moves past what it has read and returns true, or records the fault and returns false.
class LiteralReader {
public:
    LiteralReader(std::string_view text, Value blank, Dialect dialect, TypeNamer type_name)
        : rest_(text),
          value_(std::move(blank)),
          dialect_(dialect),
          type_name_(type_name),
          may_wrap_(dialect == Dialect::Statement || dialect == Dialect::TrimmedStatement) {}

    LiteralReading run() && {
        if (read_value(value_) && read_boundary()) {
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

    std::string with_article(Type type) const {
        const std::string name = type_name_(type);
        return (name.starts_with('i') ? "an " : "a ") + name;
    }

    bool take_null() { return scan::take_phrase(rest_, "null") || scan::take_phrase(rest_, "none"); }

    bool read_value(Value& value) {
        const Type type = value.type();
        if (type.is_array() || type.is_nested()) return read_array(value);
        if (type.is_linked()) return read_nodes(value);
        if (type.scalar == Scalar::Void) return take_null() || expected(rest_, "null");
        return read_item(value, 0);
    }

    bool read_array(Value& value) {
        const std::string_view openers = dialect_ == Dialect::CaseFile ? "{[(" : "{[";
        const std::size_t kind = openers.find(scan::peek_mark(rest_));
        if (kind == scan::npos)
            return expected(rest_, with_article(value.type()) +
                                       (dialect_ == Dialect::Json ? " in brackets" : " in braces"));
        scan::take_character(rest_);
        const char closer = std::string_view("}])")[kind];
        std::size_t count = 0;
        for (skip_space(rest_, dialect_); scan::peek_mark(rest_) != closer; skip_space(rest_, dialect_)) {
            closer_ = closer;
            if (!read_item(value, count++)) return false;
            skip_space(rest_, dialect_);
            if (!scan::take_mark(rest_, ',') && scan::peek_mark(rest_) != closer)
                return expected(rest_, std::string("a comma or ") + closer);
        }
        if (value.type().scalar == Scalar::Tuple && count < value.size())
            return expected(rest_, counted(value.size(), "value") + " in these brackets");
        closer_ = closer;
        return scan::take_mark(rest_, closer);
    }

    bool read_item(Value& value, std::size_t index) {
        const Type type = value.type();
        if (type.scalar == Scalar::Tuple) {
            if (index < value.size()) return read_value(value.values()[index]);
            // Old statements write a call with no arguments as [null].
            return (index == 0 && take_null()) ||
                   expected(rest_, "only " + counted(value.size(), "value") + " in these brackets");
        }
        if (type.is_nested()) return read_value(value.values().emplace_back(type.item()));
        if (type.is_text()) return read_text(value);
        if (type.scalar == Scalar::Boolean) {
            const bool truth = scan::take_phrase(rest_, "true");
            value.integers().push_back(truth ? 1 : 0);
            return truth || scan::take_phrase(rest_, "false") || expected(rest_, "true or false");
        }
        if ((type.is_array() || type.is_linked()) && !type.is_double()) take_plain_integers(value);
        if (!type.is_linked() || type.scalar == Scalar::ListNode) return read_number(value);
        return read_mark(value);
    }

    bool read_mark(Value& value) {
        const bool is_null = take_null();
        if (!is_null && !scan::take_mark(rest_, '#') && !scan::take_prefix(rest_, "\"#\""))
            return read_number(value);
        value.integers().push_back(is_null ? no_node : row_mark);
        return true;
    }

    // Brackets may go to any depth here, so they are counted.
    bool read_bracketed_marks(Value& value) {
        Integers& marks = value.integers();
        closer_ = ']';
        for (std::size_t depth = 0;; skip_space(rest_, dialect_)) {
            const bool is_opening = scan::take_mark(rest_, '[');
            const bool is_closing = !is_opening && depth > 0 && scan::take_mark(rest_, ']');
            if (is_opening || is_closing) marks.push_back(is_opening ? open_mark : close_mark);
            if (!is_opening && !is_closing && !read_mark(value)) return false;
            depth = is_opening ? depth + 1 : is_closing ? depth - 1 : depth;
            if (depth == 0) return true;
            skip_space(rest_, dialect_);
            if (!is_opening && !scan::take_mark(rest_, ',') && scan::peek_mark(rest_) != ']')
                return expected(rest_, "a comma or ]");
        }
    }

    bool read_nodes(Value& value) {
        const std::string_view start = rest_;
        const Scalar scalar = value.type().scalar;
        const NodeForm& form = form_of(scalar);
        Integers& marks = value.integers();
        if (scalar == Scalar::ListNode && !scan::is_one_of(scan::peek_mark(rest_), "[{")) {
            do {
                if (!take_null() && !read_number(value)) return false;
            } while (take_arrow(rest_ = scan::trim_start(rest_)) && (skip_space(rest_, dialect_), true));
            return true;
        }
        if (!take_null() && !(form.has_brackets ? read_bracketed_marks(value) : read_array(value)))
            return false;
        if (form.has_brackets && scalar != Scalar::NestedInteger && !marks.empty()) {
            if (marks[0] != open_mark) return expected(start, with_article(value.type()) + " in brackets");
            std::copy(marks.begin() + 1, marks.end(), marks.begin());
            marks.resize(marks.size() - 2);
        }
        while (!marks.empty() && marks.back() == no_node) marks.pop_back();
        try {
            NodeTable table = {&form.nodes};
            const NodeRow first = scalar == Scalar::ListNode ? no_row : link_nodes(value, table);
            if (form.has_twins) written_nodes(scalar, table, first);
        } catch (const Error& error) {
            return fail(start.data(), error.what());
        }
        return true;
    }

    // "3)" is the number of the next case, and 1.5 or 12ab must not pass for their first digits.
    bool number_ends() const {
        const char next = scan::peek_mark(rest_);
        return !scan::is_word_part(next) && (next != ')' || closer_ == ')') &&
               (next != '.' || scan::at_line_end(rest_.substr(1)));
    }

    // Nearly all of a large input is plain integers, each with its comma, so they go the short way.
    void take_plain_integers(Value& value) {
        const std::int64_t most = value.type().scalar == Scalar::Long ? INT64_MAX : INT32_MAX;
        const char* const end = scan::end_of(rest_);
        Value::Integers& items = value.integers();
        for (std::int64_t number = 0;; items.push_back(number)) {
            auto [next, failure] = std::from_chars(rest_.data(), end, number);
            if (failure != std::errc() || number > most || number < -most || end - next < 4 || *next != ',')
                return;
            const char* digits = rest_.data() + (rest_.front() == '-' ? 1 : 0);
            // A leading zero, here or in what may be this number's thousands, needs a closer look.
            if ((*digits == '0' && next - digits > 1) || (next[1] == '0' && next[2] == '0')) return;
            next += next[1] == ' ' ? 2 : 1;
            if (*next != '-' && !scan::is_digit(*next)) return;
            rest_ = scan::span(next, end);
        }
    }

    bool read_number(Value& value) {
        const std::string_view start = rest_;
        const Scalar scalar = value.type().scalar;
        const auto kind = [&] { return with_article({value.type().is_linked() ? Scalar::Int : scalar}); };
        const Numeral numeral = take_numeral(rest_);
        // In "3. Then", the point is not the number's.
        const bool is_item = scalar != Scalar::Double && numeral.suits(scalar) && rest_.data()[-1] == '.' &&
                             !scan::at_line_end(rest_);
        if (!numeral.suits(scalar) || is_item || !number_ends()) return expected(start, kind());
        // There it would be a number in binary.
        if (dialect_ == Dialect::Json && numeral.power == 0 && numeral.digits.size() > 1 &&
            numeral.digits[0] == '0')
            return expected(start, "a number without leading zeros");
        if (dialect_ == Dialect::CaseFile && scalar != Scalar::Double && !numeral.digits.starts_with('0') &&
            rest_.starts_with(",000"))
            return fail(rest_.data(), "write a number without commas, or put a space after this one");
        if (numeral.append_to(value)) return true;
        return fail(start.data(), cited(scan::span(start.data(), rest_.data())) + " does not fit " + kind());
    }

    // A char needs no quotes where it stands alone. In a statement, a word of one letter is prose.
    bool read_bare_char(Value& value) {
        const char c = scan::at(rest_);
        const std::string_view after = rest_.substr(c == '\0' ? 0 : 1);
        const bool alone = scan::at_line_end(after) ||
                           scan::is_one_of(scan::at(after), dialect_ == Dialect::CaseFile ? ",; \t" : ",");
        if (c <= ' ' || c > '~' || !alone) return expected(rest_, "a char in single quotes");
        value.strings().emplace_back(scan::take_front(rest_, 1));
        return true;
    }

    bool read_text(Value& value) {
        const std::string_view start = rest_;
        const bool is_char = value.type().scalar == Scalar::Char;
        const bool has_bytes = scan::take_prefix(rest_, "$");
        const char quote = scan::peek_mark(rest_);
        if (quote != '"' && quote != '\'') {
            rest_ = start;
            return is_char ? read_bare_char(value)
                           : expected(start, with_article({Scalar::String}) + " in double quotes");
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
            if (const auto byte = has_bytes && !escaped ? take_hex(rest_, "\\x", 2) : std::nullopt) {
                text += static_cast<char>(*byte);
                continue;
            }
            if (dialect_ == Dialect::Json && rest_.front() == '\\') {
                if (!take_json_escape(rest_, text)) return expected(rest_, "one of JSON's escapes");
                continue;
            }
            escaped = !escaped && rest_.front() == '\\';
            if (rest_.front() == ' ') has_words_ = true;
            if (!escaped) text += rest_.front();
            rest_.remove_prefix(1);
        }
        if (is_char && text.size() != 1) return fail(start.data(), "a char is exactly one ASCII character");
        value.strings().push_back(std::move(text));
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
        if (dialect_ == Dialect::CaseFile &&
            (next == ';' || take_comment(after, dialect_) || take_arrow(after)))
            return true;
        if (!is_harmless(scan::take_character(after)) || !scan::at_line_end(after))
            return expected(rest_, "the value to end here");
        rest_ = after;
        return true;
    }

    std::string_view rest_;
    Value value_;
    Dialect dialect_;
    TypeNamer type_name_;
    bool may_wrap_;
    char closer_ = '\0';  // of the array
    bool has_words_ = false;
    LiteralReading reading_;
};

}  // namespace

LiteralReading read_literal(std::string_view text, Type type, Dialect dialect) {
    return read_literal(text, Value(type), dialect);
}

LiteralReading read_literal(std::string_view text, Value blank, Dialect dialect, TypeNamer type_name) {
    return LiteralReader(text, std::move(blank), dialect, type_name).run();
}

void skip_space(std::string_view& text, Dialect dialect) {
    text = scan::trim_start(text);
    while (take_comment(text, dialect)) text = scan::trim_start(text);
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
