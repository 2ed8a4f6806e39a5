#include "statement/steps/answers.h"

#include <cstdlib>

#include "base/lists.h"
#include "markup/vocabulary.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

constexpr std::string_view error_kinds[] = {"absolute", "relative"};
constexpr std::string_view relative_words[] = {"relative", "relatively"};
constexpr std::string_view error_words[] = {"error",     "accurate",  "accuracy",
                                            "tolerance", "precision", "within"};
constexpr std::string_view answer_words[] = {"return", "returned", "answer",  "answers",
                                             "result", "output",   "solution"};

// 1e-6, 1.0E-6, 0.000001, 0.0001%, 10^-6, 5*10^(-6), and "10-6" or "10 -6" where a superscript has been lost.
std::optional<double> take_small_number(std::string_view& text) {
    std::string digits(scan::take_digits(text));
    if (text.starts_with('.') && scan::is_digit(scan::at(text, 1)))
        digits.append(".").append(scan::take_digits(text = text.substr(1)));
    std::string_view rest = text;
    scan::take_blanks(rest);
    std::string number = digits + (rest.starts_with('%') ? "e-2" : "");
    const bool is_scientific = text.starts_with('e');
    const bool is_multiple = !is_scientific && !rest.starts_with("**") &&
                             !take_one_of(rest, {"*", "x", "×", "·", "⋅"}).empty() &&
                             scan::take_prefix(rest = scan::trim_start(rest), "10");
    scan::take_front(rest, rest.find_first_not_of(is_scientific ? "e^*({ " : "^*({ "));
    const bool has_power = (is_scientific || is_multiple || std::strtod(digits.c_str(), nullptr) == 10) &&
                           scan::take_mark(rest, '-');
    if (has_power) {
        scan::take_blanks(rest);
        number = (is_scientific || is_multiple ? digits : "1") + "e-" + std::string(scan::take_digits(rest));
    }
    const double size = std::strtod(number.c_str(), nullptr);
    const double most = has_power ? 1 : number != digits ? 0.01 : 0.1;
    return size > 0 && size < most ? std::optional(size) : std::nullopt;
}

// The first small number in a sentence that is about an error and has one of the `context` words.
std::optional<double> tolerance_in(std::string_view sentences, scan::Phrases context) {
    while (!sentences.empty()) {
        std::string_view sentence = scan::take_line(sentences);
        if (!scan::has_any(sentence, context) || !scan::has_any(sentence, error_words)) continue;
        while (scan::take_front(sentence, sentence.find_first_of("0123456789")), !sentence.empty())
            if (const std::optional<double> tolerance = take_small_number(sentence)) return tolerance;
    }
    return std::nullopt;
}

}  // namespace

bool returns_doubles(const Problem& problem) {
    const auto returns_one = [](const Method& method) { return method.returns.is_double(); };
    return problem.signature.result().is_double() || any_item(problem.signature.methods, returns_one);
}

void read_tolerance(Problem& problem) {
    if (!returns_doubles(problem)) return;
    const std::string sentences = sentences_of(problem);
    problem.tolerance = tolerance_in(sentences, error_kinds);
    if (!problem.tolerance) problem.tolerance = tolerance_in(sentences, answer_words);
    problem.names_relative_error = tolerance_in(sentences, relative_words).has_value();
}

}  // namespace tckit
