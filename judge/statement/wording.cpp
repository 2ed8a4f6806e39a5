#include "statement/wording.h"

#include <cstdlib>
#include <span>

#include "base/scan.h"

namespace tckit {
namespace {

using Phrases = std::span<const std::string_view>;

constexpr std::string_view any_answer_phrases[] = {"return any",
                                                   "output any",
                                                   "return an arbitrary",
                                                   "return either one",
                                                   "return either of",
                                                   "also be accepted",
                                                   "be accepted as well",
                                                   "be accepted too",
                                                   "any of them will be accepted",
                                                   "any one of them will be accepted",
                                                   "any valid solution will",
                                                   "any valid answer will",
                                                   "any correct answer will",
                                                   "any such solution will",
                                                   "any valid solution is accepted",
                                                   "any of them is accepted",
                                                   "any valid output will",
                                                   "any of them will do",
                                                   "any one of them will do",
                                                   "find any valid",
                                                   "construct any",
                                                   "special checker",
                                                   "custom checker"};
constexpr std::string_view negations[] = {"not return any", "cannot return any", "never return any",
                                          "t return any"};

constexpr std::string_view error_kinds[] = {"absolute", "relative"};
constexpr std::string_view error_words[] = {"error",     "accurate",  "accuracy",
                                            "tolerance", "precision", "within"};
constexpr std::string_view answer_words[] = {"return", "returned", "answer",  "answers",
                                             "result", "output",   "solution"};

// The story may have a time limit of its own.
constexpr std::string_view about_the_judge[] = {"problem",
                                                "task",
                                                "note",
                                                "unusual",
                                                "standard",
                                                "nonstandard",
                                                "test case",
                                                "the time limit is",
                                                "the memory limit is"};
constexpr std::string_view linking_words[] = {"for",  "this", "the",  "problem",   "task",     "is",  "of",
                                              "only", "per",  "each", "test",      "case",     "in",  "set",
                                              "to",   "has",  "been", "increased", "extended", "here"};

struct Unit {
    std::string_view name;
    double size;
};

constexpr Unit time_units[] = {{"seconds", 1}, {"second", 1}, {"secs", 1},
                               {"sec", 1},     {"s", 1},      {"ms", 0.001}};
constexpr Unit memory_units[] = {{"megabytes", 1}, {"megabyte", 1}, {"mb", 1}, {"mib", 1}, {"gb", 1024}};

bool has_any(std::string_view text, Phrases phrases) {
    for (const std::string_view phrase : phrases)
        if (text.find(phrase) != scan::npos && !scan::find_phrase(text, phrase).empty()) return true;
    return false;
}

bool take_any(std::string_view& text, Phrases phrases) {
    for (const std::string_view phrase : phrases)
        if (scan::take_phrase(text, phrase)) return true;
    return false;
}

// In lower case, a sentence a line. A bar counts as a space, as tidy_statement may draw them in the margin.
void append_sentences(std::string& out, std::string_view prose) {
    for (const char c : prose) {
        if (!scan::is_space(c) && c != '|') {
            out += scan::to_lower(c);
        } else if (!out.empty() && !scan::is_space(out.back())) {
            out += out.back() == '.' ? '\n' : ' ';
        }
    }
    out += '\n';
}

std::string sentences_of(const Problem& problem) {
    std::string sentences;
    for (const std::string& note : problem.notes) append_sentences(sentences, note);
    append_sentences(sentences, problem.description);
    return sentences;
}

double take_decimal_number(std::string_view& text) {
    const char* start = text.data();
    scan::take_digits(text);
    if (text.starts_with('.') && scan::is_digit(scan::at(text, 1))) scan::take_digits(text = text.substr(1));
    return std::strtod(std::string(start, text.data()).c_str(), nullptr);
}

std::optional<double> limit_in(std::string_view sentences, std::string_view label,
                               std::span<const Unit> units, double most) {
    while (!sentences.empty()) {
        const std::string_view sentence = scan::take_line(sentences);
        const std::size_t found = sentence.find(label);
        if (found == scan::npos || (found > 0 && !has_any(sentence, about_the_judge))) continue;
        std::string_view rest = sentence.substr(found + label.size());
        do {
            scan::take_front(rest, rest.find_first_not_of(" :="));
        } while (take_any(rest, linking_words));
        const double amount = take_decimal_number(rest);
        scan::take_blanks(rest);
        for (const Unit& unit : units) {
            const double limit = amount * unit.size;
            if (limit >= most / 1e4 && limit <= most && scan::take_phrase(rest, unit.name)) return limit;
        }
    }
    return std::nullopt;
}

// 1e-6, 1.0E-6, 0.000001, 10^-6 and 10^(-6), and "10-6" or "10 -6" where a superscript has been lost.
std::optional<double> take_small_number(std::string_view& text) {
    std::string_view rest = text;
    const double mantissa = take_decimal_number(rest);
    const std::string_view digits = scan::span(text.data(), rest.data());
    text = rest;
    const bool is_scientific = scan::take_prefix(rest, "e");
    scan::take_front(rest, rest.find_first_not_of("^*({ "));
    if (!(is_scientific || digits == "10") || !scan::take_mark(rest, '-'))
        return mantissa > 0 && mantissa < 0.1 ? std::optional(mantissa) : std::nullopt;
    scan::take_blanks(rest);
    const std::string power =
        std::string(is_scientific ? digits : "1") + "e-" + std::string(scan::take_digits(rest));
    const double number = std::strtod(power.c_str(), nullptr);
    return number > 0 && number < 1 ? std::optional(number) : std::nullopt;
}

// The first small number in a sentence that is about an error and has one of the `context` words.
std::optional<double> tolerance_in(std::string_view sentences, Phrases context) {
    while (!sentences.empty()) {
        std::string_view sentence = scan::take_line(sentences);
        if (!has_any(sentence, context) || !has_any(sentence, error_words)) continue;
        while (scan::take_front(sentence, sentence.find_first_of("0123456789")), !sentence.empty())
            if (const std::optional<double> tolerance = take_small_number(sentence)) return tolerance;
    }
    return std::nullopt;
}

bool accepts_any_answer(std::string_view sentences) {
    while (!sentences.empty()) {
        const std::string_view sentence = scan::take_line(sentences);
        if (has_any(sentence, any_answer_phrases) && !has_any(sentence, negations) &&
            !has_any(sentence, error_kinds))
            return true;
    }
    return false;
}

}  // namespace

StatedLimits limits_in_prose(const Problem& problem) {
    const std::string sentences = sentences_of(problem);
    StatedLimits limits;
    limits.time_s = limit_in(sentences, "time limit", time_units, 60);
    if (const std::optional<double> mb = limit_in(sentences, "memory limit", memory_units, 1e4))
        limits.memory_mb = static_cast<int>(*mb);
    if (const std::optional<double> mb = limit_in(sentences, "stack limit", memory_units, 1e4))
        limits.stack_mb = static_cast<int>(*mb);
    return limits;
}

std::optional<double> tolerance_in_prose(const Problem& problem) {
    if (!problem.signature.returns.is_double()) return std::nullopt;
    const std::string sentences = sentences_of(problem);
    const std::optional<double> stated = tolerance_in(sentences, error_kinds);
    return stated ? stated : tolerance_in(sentences, answer_words);
}

bool allows_several_answers(const Problem& problem) {
    std::string sentences = sentences_of(problem);
    for (const Case& example : problem.examples)
        if (!example.remark.empty()) append_sentences(sentences, example.remark);
    return accepts_any_answer(sentences);
}

}  // namespace tckit
