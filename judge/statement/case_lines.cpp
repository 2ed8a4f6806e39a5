#include "statement/case_lines.h"

#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"
#include "markup/comments.h"
#include "statement/lines.h"

namespace tckit {
namespace {

// Within a remark: the end of a wrapped sentence, an item of a list, or a picture.
bool goes_on_explaining(std::string_view line) {
    const bool ends_sentence = line.ends_with('.') && !contains(line, ":");
    return ends_sentence || line.starts_with(scan::bullet) || line.starts_with("[picture");
}

// {1, two, three} has the words of a sentence too.
bool breaks_in_braces(const CaseReading& reading, std::string_view line) {
    line = scan::trim(line);
    const std::string_view read = line.substr(0, scan::span(reading.start, reading.fault_place).size());
    return read.find_first_of("{[") != scan::npos && scan::is_one_of(line.back(), "}],");
}

// "n = 5, m = 6" has the words of a sentence, and is none.
bool names_a_value(std::string_view line) {
    if (scan::take_word(line = scan::trim(line)).empty()) return false;
    if (!scan::take_mark(line = scan::trim(line), '=')) return false;
    const std::size_t next = std::min(line.find('='), line.find(':'));
    return !line.ends_with('.') && looks_like_data(line.substr(0, next));
}

}  // namespace

// "3." is also a value, and is read as one wherever that makes as much sense.
CaseReading read_filed_case(std::string_view text, const Signature& signature, int due) {
    CaseReading plain = read_case(text, signature, Dialect::CaseFile);
    std::string_view after = text;
    const std::optional<int> number = take_item_number(after);
    if (!number || plain.is_complete()) return plain;
    CaseReading item = read_listed_case(text, signature, Dialect::CaseFile);
    const bool is_due = number == due || number == 0;
    if (!is_whole_case(plain, text))
        return std::move(is_whole_case(item, text) || (is_due && !item.args.empty()) ? item : plain);
    const bool is_number =
        signature.params[0].type.is_double()
            ? item.is_complete() && !has_blank_line(scan::span(plain.end, plain.fault_place))
            : item.is_complete() || (is_due && is_whole_case(item, text));
    return std::move(is_number ? item : plain);
}

bool take_rule(std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("-=_"), text.size());
    return length >= 3 && scan::at_line_end(text.substr(length)) && !scan::take_line(text).empty();
}

bool has_blank_line(std::string_view text) {
    scan::take_line(text);
    return text.find('\n') != scan::npos;
}

bool is_surely_case(const CaseReading& reading) {
    return reading.is_complete() && (reading.number || !reading.has_loose_label);
}

bool is_whole_case(const CaseReading& reading, std::string_view text, Dialect dialect) {
    if (reading.stop != CaseReading::Stop::Label) return reading.is_complete();
    std::string_view after = scan::span(reading.end, scan::end_of(text));
    if (!scan::take_mark(after, ',')) scan::take_mark(after, ';');
    scan::take_blanks(after);
    const char* line_rest = after.data();
    skip_space(after, dialect);
    return after.empty() || contains(scan::span(line_rest, after.data()), "\n");
}

// A sentence may start with a value, a number or "Returns:", but then it goes on in words.
bool might_be_broken_case(const CaseReading& reading, std::string_view text, bool in_remark) {
    std::string_view near = text.substr(0, 4096);  // one long line may hold every case of a file
    std::string_view line = scan::take_line(near);
    if (reading.stop == CaseReading::Stop::Result && !reading.has_loose_label) return true;
    if (has_misspelt_label(reading, text)) return true;
    if (line.starts_with("[picture") || closer_starting(line) == scan::trim(line) ||
        (in_remark && goes_on_explaining(scan::trim(line))))
        return false;
    if (reading.number) {
        if (!take_case_number(line)) scan::take_front(line, line.find_first_of(".:") + 1);
        if (scan::trim(line).find(' ') == scan::npos) return true;
    }
    if (std::string_view result = line; take_result_label(result))
        return !in_remark || scan::trim(result).find(' ') == scan::npos || looks_like_data(result);
    return looks_like_data(line) || names_a_value(line) || breaks_in_braces(reading, line);
}

bool has_stray_result(const CaseReading& reading, std::string_view text, Type returns) {
    if (reading.stop == CaseReading::Stop::Result && !reading.has_loose_label) return true;
    if (!take_result_label(text)) return false;
    const LiteralReading result = read_literal(scan::trim_start(text), returns, Dialect::CaseFile);
    return result.value && scan::at_line_end(scan::span(result.end, scan::end_of(text)));
}

bool has_misspelt_label(const CaseReading& reading, std::string_view text) {
    if (reading.stop != CaseReading::Stop::Label) return false;
    std::string_view rest = scan::span(reading.fault_place, scan::end_of(text));
    return !scan::take_word(rest).empty() && scan::take_mark(rest, ':') && looks_like_data(rest);
}

}  // namespace tckit
