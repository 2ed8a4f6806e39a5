#include "statement/topcoder/limit_phrase.h"

#include <cmath>
#include <cstdlib>

#include "markup/vocabulary.h"

namespace tckit {
namespace {

const Synonyms<Limit> limit_names[] = {{TimeLimit, {"time", "runtime", "timeout", "cpu time", "cpu"}},
                                       {MemoryLimit, {"memory", "mem", "ram", "heap"}}};

// In a row with a unit, these need no word "limit". Elsewhere timeLimit may be a parameter.
const Synonyms<Limit> whole_limit_names[] = {{TimeLimit, {"timelimit", "time_limit", "tl"}},
                                             {MemoryLimit, {"memorylimit", "memory_limit", "ml"}},
                                             {StackLimit, {"stack memory", "stack", "stack_limit"}}};

// clang-format off
constexpr std::string_view limit_words[] = {
    "limit", "limits", "limited", "is limited", "size limit", "size is limited", "usage is limited"};
constexpr std::string_view linking_words[] = {
    "limit",   "limits", "for",       "this",     "the",     "problem", "task",      "is",
    "are",     "of",     "only",      "just",     "per",     "each",    "a",         "test",
    "case",    "in",     "set",       "to",       "has",     "been",    "was",       "will",
    "be",      "now",    "increased", "extended", "raised",  "reduced", "decreased", "lowered",
    "here",    "and",    "at most",   "up to",    "max",     "maximum", "allowed",   "execution",
    "running", "run",    "equals",    "equal",    "exactly", "usage",    "size"};
constexpr std::string_view number_words[] = {"one", "two",   "three", "four", "five",
                                             "six", "seven", "eight", "nine", "ten"};
// clang-format on

struct Unit {
    Limit limit;
    double size;
    bool comes_in_thousands;
};

const Synonyms<Unit> units[] = {
    {{TimeLimit, 1, false}, {"s", "sec", "secs", "second", "seconds"}},
    {{TimeLimit, 1e-3, true}, {"ms", "msec", "msecs", "millis", "millisecond", "milliseconds"}},
    {{TimeLimit, 60, false}, {"min", "mins", "minute", "minutes"}},
    {{MemoryLimit, 1.0 / (1 << 20), true}, {"b", "byte", "bytes"}},
    {{MemoryLimit, 1.0 / 1024, true}, {"k", "kb", "kib", "kbytes", "kilobyte", "kilobytes", "kibibytes"}},
    {{MemoryLimit, 1, true},
     {"m", "mb", "mbs", "mib", "mbyte", "mbytes", "megs", "megabyte", "megabytes", "mebibytes"}},
    {{MemoryLimit, 1024, false},
     {"g", "gb", "gib", "gbytes", "gig", "gigs", "gigabyte", "gigabytes", "gibibyte", "gibibytes"}}};

bool take_link(std::string_view& text) {
    const char mark = scan::peek_mark(text);
    const bool is_sign = mark == '-' && scan::is_digit(scan::at(text, 1));
    if (scan::is_space(mark) || (scan::is_one_of(mark, ":=()[],;|/*-<") && !is_sign) ||
        text.starts_with(scan::bullet) || text.starts_with("≤"))
        return !scan::take_character(text).empty();
    return scan::take_any(text, linking_words);
}

struct WrittenSize {
    double size = 0;
    char last_mark = '\0';  // before the last three digits, if it might be either a point or a separator
};

// 1024, 1,024, 1 024, 2.5, 2,5, 1e3 or "two".
std::optional<WrittenSize> take_size(std::string_view& text) {
    for (std::size_t i = 0; i < std::size(number_words); ++i)
        if (scan::take_phrase(text, number_words[i])) return WrittenSize{static_cast<double>(i + 1)};
    if (!scan::is_digit(scan::at(text, text.starts_with('.') ? 1 : 0))) return std::nullopt;
    std::string digits(scan::take_digits(text));
    const bool may_group = !digits.empty() && digits.size() <= 3 && digits.front() != '0';
    WrittenSize written;
    for (int marks = 0;
         marks < 8 && scan::is_one_of(scan::at(text), ",. '_") && scan::is_digit(scan::at(text, 1));
         ++marks) {
        std::string_view rest = text.substr(1);
        const std::string_view group = scan::take_digits(rest);
        const bool is_three = may_group && group.size() == 3;
        const bool is_fraction = text.front() == '.' || (text.front() == ',' && !is_three);
        if (!is_fraction && !is_three) break;
        written.last_mark = is_three && marks == 0 ? text.front() : '\0';
        digits.append(is_fraction ? "." : "").append(group);
        text = rest;
        if (is_fraction) break;
    }
    if (scan::to_lower(scan::at(text)) == 'e' && scan::is_digit(scan::at(text, 1)))
        digits.append("e").append(scan::take_digits(text = text.substr(1)));
    written.size = std::strtod(digits.c_str(), nullptr);
    return written;
}

// "2,000 s" and "1.024 MB" each mean two things. A number with no unit must be of the usual size.
std::optional<double> size_of(WrittenSize written, const Unit* unit, Limit limit) {
    const bool is_time = limit == TimeLimit;
    if (unit != nullptr && (unit->limit == TimeLimit) != is_time) return std::nullopt;
    const double size = written.size * (unit != nullptr ? unit->size : 1);
    const bool in_thousands = unit != nullptr ? unit->comes_in_thousands : !is_time;
    const bool is_padded = !is_time && size >= 4 && size == std::floor(size);  // 256.000
    if (written.last_mark == (in_thousands ? '.' : ',') && !(in_thousands && is_padded)) return std::nullopt;
    const double most = unit != nullptr ? 1e6 : is_time ? 60 : 4096;
    const double least = is_time ? 0.001 : unit == nullptr && limit == MemoryLimit ? 16 : 1;
    return size >= least && size <= most ? std::optional(is_time ? size : std::floor(size)) : std::nullopt;
}

const Unit* take_suffix(std::string_view& text) {
    std::string_view rest = text;
    scan::take_blanks(rest);
    scan::take_prefix(rest, "-");
    const Unit* unit = take_synonym(rest, units);
    if (unit != nullptr) text = rest;
    return unit;
}

}  // namespace

std::optional<LimitPhrase> take_limit(std::string_view& text) {
    const Limit* whole = take_synonym(text, whole_limit_names);
    const Limit* named = whole != nullptr ? whole : take_synonym(text, limit_names);
    if (named == nullptr) return std::nullopt;
    LimitPhrase phrase;
    phrase.limit = *named;
    std::string_view rest = text.substr(scan::is_one_of(scan::at(text), " -") ? 1 : 0);
    phrase.says_limit = scan::take_any(rest, limit_words);
    if (phrase.says_limit) text = rest;

    const Unit* unit = nullptr;
    rest = text;
    for (int links = 0; links < 200; ++links) {
        phrase.is_row = phrase.is_row || unit != nullptr || scan::peek_mark(rest) == ':';
        if (!take_link(rest) && (unit != nullptr || (unit = take_synonym(rest, units)) == nullptr)) break;
    }
    const char* number = rest.data();
    const std::optional<WrittenSize> written = take_size(rest);
    if (!written) return phrase;
    if (const Unit* suffix = take_suffix(rest)) unit = suffix;
    phrase.number = number;
    phrase.has_unit = unit != nullptr;
    phrase.size = size_of(*written, unit, phrase.limit);
    if (whole != nullptr && phrase.is_row && phrase.has_unit) phrase.says_limit = true;
    text = rest;
    return phrase;
}

std::optional<LimitPhrase> take_amount(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<WrittenSize> written = take_size(rest);
    const Unit* unit = written ? take_suffix(rest) : nullptr;
    if (!written || unit == nullptr) return std::nullopt;
    std::string_view after = rest;
    scan::take_blanks(after);
    scan::take_phrase(after, "of ");
    const Limit limit =
        unit->limit == MemoryLimit && scan::take_phrase(after, "stack") ? StackLimit : unit->limit;
    const LimitPhrase phrase{limit, size_of(*written, unit, limit), text.data(), true};
    text = rest;
    return phrase;
}

bool has_amount(std::string_view text) {
    while (!text.empty()) {
        if (take_amount(text)) return true;
        if (!take_size(text)) skip_word(text);
    }
    return false;
}

void skip_links(std::string_view& text) {
    while (take_link(text)) {
    }
}

}  // namespace tckit
