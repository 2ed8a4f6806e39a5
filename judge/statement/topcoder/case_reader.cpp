#include "statement/topcoder/case_reader.h"

#include <map>

#include "markup/comments.h"
#include "markup/document.h"
#include "statement/steps/lines.h"

namespace tckit {
namespace {

constexpr std::string_view shift_jis_space = "\uFFFD@";
constexpr std::string_view input_labels[] = {"input", "inputs",    "sample input", "in",
                                             "args",  "arguments", "parameters"};

// Takes the rest of a short line, if that is filler.
bool take_filler_line(std::string_view& text) {
    const std::size_t line_end = text.substr(0, 64).find('\n');
    return line_end != scan::npos && is_filler(text.substr(0, line_end)) && !scan::take_line(text).empty();
}

// What a wrong encoding makes of no-break spaces. Just before a digit it could have been a minus.
bool take_filler(std::string_view& text) {
    std::string_view rest = text;
    while (!rest.empty() && (rest.front() == '?' || scan::peek_mark(rest) == '\0'))
        if (!scan::take_prefix(rest, shift_jis_space)) scan::take_character(rest);
    if (rest.size() == text.size()) return false;
    if (take_filler_line(text))
        return true;  // some encodings give the space a digit or a letter among its bytes
    if (scan::is_digit(scan::at(rest)) || rest.starts_with('.')) return false;
    text = rest;
    return true;
}

// A case file has only whole lines of it, and the bullets of a list of arguments.
bool take_pasted_filler(std::string_view& text) {
    if (scan::at(text) != '?' && scan::is_ascii(scan::at(text))) return false;
    return scan::take_prefix(text, scan::bullet) || take_filler_line(text);
}

// A string that has lost its closing quote would swallow the lines up to the next one.
bool crosses_a_case(std::string_view literal) {
    scan::take_line(literal);
    while (!literal.empty()) {
        const std::string_view line = scan::trim(scan::take_line(literal));
        if (is_case_number(line) || line.starts_with("Returns:")) return true;
    }
    return false;
}

class CaseReader {
public:
    CaseReader(std::string_view text, const Signature& signature, Dialect dialect)
        : rest_(text), signature_(signature), dialect_(dialect) {}

    CaseReading run(bool is_list_item) && {
        reading_.text = rest_;
        reading_.end = rest_.data();
        reading_.number = is_list_item ? take_item_number(rest_) : take_case_number(rest_);
        if (reading_.number || dialect_ != Dialect::CaseFile) skip_between_values(rest_, dialect_);
        take_input_label();
        for (std::size_t due = 0; due < signature_.params.size(); ++due) {
            while (!waiting_.contains(due))
                if (!read_argument(due)) return std::move(reading_);
            reading_.args.push_back(std::move(waiting_.extract(due).mapped()));
        }
        read_result();
        return std::move(reading_);
    }

private:
    bool fail(const char* place, std::string fault) {
        reading_.fault_place = place;
        reading_.fault = std::move(fault);
        return false;
    }

    void take_input_label() {
        std::string_view after = rest_;
        if (!scan::take_any(after,
                            dialect_ == Dialect::CaseFile ? input_labels : scan::Phrases(input_labels, 1)))
            return;
        scan::take_blanks(after);
        if (scan::take_mark(after, ':') || scan::at_line_end(after)) rest_ = after;
        skip_between_values(rest_, dialect_);
    }

    void skip_separator() {
        skip_between_values(rest_, dialect_);
        if (scan::take_mark(rest_, ',') || scan::take_mark(rest_, ';')) skip_between_values(rest_, dialect_);
    }

    bool take_label(std::string_view& text) const {
        if (dialect_ != Dialect::CaseFile) return take_result_label(text);
        std::string_view word = text;
        const bool is_parameter = position_of(signature_.params, scan::take_word(word)) != scan::npos;
        return (!is_parameter && take_loose_result_label(text)) || take_result_label(text);
    }

    bool at_result_or_next_case() const {
        std::string_view ahead = rest_;
        return ahead.empty() || take_label(ahead) || take_case_number(ahead);
    }

    // The one that is due, or a later one by its name.
    bool read_argument(std::size_t due) {
        const Parameter& param = signature_.params[due];
        if (due > 0 || !waiting_.empty()) skip_separator();
        std::string_view after = rest_;
        const std::string_view word = scan::take_word(after);
        scan::take_blanks(after);
        const bool is_named =
            scan::is_letter(scan::at(word)) && scan::peek_mark(after) == '=' && !after.starts_with("=>");
        const bool may_be_char = param.type.scalar == Scalar::Char && word.size() == 1 &&
                                 (scan::at_line_end(after) || scan::is_one_of(scan::at(after), ",;"));
        std::size_t index = due;
        if (is_named || (word == param.name && !may_be_char && waiting_.empty())) {
            index = position_of(signature_.params, word);
            if (index == scan::npos || index < due || waiting_.contains(index))
                return fail(rest_.data(), "the next parameter is `" + param.name + "`, not " + cited(word));
            if (!scan::take_mark(after, '=')) scan::take_mark(after, ':');
            skip_space(rest_ = after, dialect_);
        } else if (at_result_or_next_case() || !waiting_.empty()) {
            return fail(rest_.data(), "the argument " + param.name + " is missing: the method is " +
                                          spelled_declaration(signature_));
        }
        std::optional<Value> value = read_value(signature_.params[index].type, signature_.params[index].name);
        if (value) waiting_.emplace(index, std::move(*value));
        return value.has_value();
    }

    void read_result() {
        reading_.stop = CaseReading::Stop::Label;
        reading_.args_end = reading_.end;
        skip_separator();
        std::string_view label = rest_;
        if (!take_label(rest_)) {
            const bool is_value =
                scan::is_digit(scan::at(rest_)) || scan::is_one_of(scan::peek_mark(rest_), "{[\"'-");
            fail(rest_.data(), is_value && !at_result_or_next_case()
                                   ? "one argument too many: the method is " + spelled_declaration(signature_)
                                   : expected_instead_of(rest_, "`Returns:`"));
            return;
        }
        reading_.has_loose_label = !take_result_label(label);
        reading_.stop = CaseReading::Stop::Result;
        skip_between_values(rest_, dialect_);
        if (take_result_label(rest_)) skip_between_values(rest_, dialect_);  // Greed has "output Returns"
        reading_.expected = read_value(signature_.returns, "the result");
        if (reading_.expected && result_ends()) reading_.stop = CaseReading::Stop::Nowhere;
    }

    // A remark or the next numbered case may share the result's line, but "1 000" is not 1.
    bool result_ends() {
        std::string_view ahead = rest_;
        if (!scan::take_mark(ahead, ',')) scan::take_mark(ahead, ';');
        scan::take_blanks(ahead);
        if (scan::at_line_end(ahead) || !closer_starting(ahead).empty()) return true;
        const char* place = ahead.data();
        const bool goes_on = rest_.starts_with(',') && scan::is_digit(scan::at(rest_, 1));
        const bool is_value =
            scan::is_digit(scan::at(ahead)) || scan::is_one_of(scan::peek_mark(ahead), "{[\"+-*/");
        if (!goes_on && (!is_value || take_case_number(ahead) || !looks_like_data(ahead))) return true;
        return fail(place, "the result is one " + signature_.spelling.type_name(signature_.returns) +
                               ", but more follows it");
    }

    // Somebody's comment on a result that they typed: `Returns: 5?`. Of a double, % would be a part.
    bool ends_in_punctuation(Type type, const char* place) const {
        const std::string_view mark = reading_.from(place);
        return dialect_ == Dialect::CaseFile && reading_.stop == CaseReading::Stop::Result &&
               place > rest_.data() && !scan::is_space(place[-1]) &&
               scan::is_one_of(scan::at(mark), type.is_double() ? "?*!=" : "?*!=%") &&
               scan::at_line_end(mark.substr(1));
    }

    std::optional<Value> read_value(Type type, const std::string& role) {
        LiteralReading literal = read_literal(rest_, Value(type), dialect_, signature_.spelling.type_name);
        if (!literal.value && ends_in_punctuation(type, literal.end)) {
            reading_.punctuation = literal.end;
            literal = read_literal(scan::span(rest_.data(), literal.end), type, dialect_);
            literal.end += literal.value ? 1 : 0;
        }
        const std::string_view text = scan::span(rest_.data(), literal.end);
        const bool runs_away = dialect_ != Dialect::CaseFile && type.is_text() && crosses_a_case(text);
        if (runs_away || !literal.value) {
            fail(runs_away ? rest_.data() : literal.end,
                 role + ": " +
                     (runs_away ? "a quote or a brace of this value is never closed" : literal.fault));
            return std::nullopt;
        }
        if (literal.doubtful_join != nullptr) reading_.doubtful_join = literal.doubtful_join;
        rest_.remove_prefix(text.size());
        reading_.end = literal.end;
        return std::move(literal.value);
    }

    std::string_view rest_;
    const Signature& signature_;
    Dialect dialect_;
    CaseReading reading_;
    std::map<std::size_t, Value> waiting_;  // arguments that are read, until those before them are too
};

}  // namespace

CaseReading read_case(std::string_view text, const Signature& signature, Dialect dialect, bool is_list_item) {
    return CaseReader(text, signature, dialect).run(is_list_item);
}

void skip_between_values(std::string_view& text, Dialect dialect) {
    do {
        skip_space(text, dialect);
    } while (dialect == Dialect::CaseFile ? take_pasted_filler(text) : take_filler(text));
}

}  // namespace tckit
