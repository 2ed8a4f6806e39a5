// What a line is that is no complete case: a case without a result, a broken one, or prose.
#include "statement/topcoder/case_reader.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/comments.h"
#include "statement/steps/lines.h"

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
    const std::string_view read = line.substr(0, scan::span(reading.start(), reading.fault_place).size());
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

bool CaseReading::is_whole() const {
    if (stop != Stop::Label) return is_complete();
    std::string_view after = from(end);
    if (!scan::take_mark(after, ',')) scan::take_mark(after, ';');
    const char* line_rest = after.data();
    skip_space(after, Dialect::CaseFile);
    return after.empty() || contains(scan::span(line_rest, after.data()), "\n");
}

std::string_view CaseReading::after_wrong_label() const {
    if (stop != Stop::Label) return "";
    std::string_view rest = from(fault_place);
    return !scan::take_word(rest).empty() && scan::take_mark(rest, ':') ? rest : "";
}

// A sentence may start with a value, a number or "Returns:", but then it goes on in words.
bool CaseReading::might_be_broken(bool in_remark) const {
    std::string_view near = text.substr(0, 4096);  // one long line may hold every case of a file
    std::string_view line = scan::take_line(near);
    if (has_bad_result() || looks_like_data(after_wrong_label())) return true;
    if (line.starts_with("[picture") || closer_starting(line) == scan::trim(line) ||
        (in_remark && goes_on_explaining(scan::trim(line))))
        return false;
    if (number) {
        if (!take_case_number(line)) scan::take_front(line, line.find_first_of(".:") + 1);
        if (scan::trim(line).find(' ') == scan::npos) return true;
    }
    if (std::string_view result = line; take_result_label(result))
        return !in_remark || scan::trim(result).find(' ') == scan::npos || looks_like_data(result);
    return looks_like_data(line) || names_a_value(line) || breaks_in_braces(*this, line);
}

bool is_lone_value(std::string_view text, Type type, Dialect dialect) {
    const LiteralReading literal = read_literal(scan::trim_start(text), type, dialect);
    return literal.value && scan::at_line_end(scan::span(literal.end, scan::end_of(text)));
}

bool is_lone_result(std::string_view text, Type type, Dialect dialect) {
    return take_result_label(text) && is_lone_value(text, type, dialect);
}

}  // namespace tckit
