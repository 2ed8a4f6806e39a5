#include "report/problem_report.h"

#include "base/escape.h"

namespace tckit {

std::string with_refutation(const ConstraintSentence& sentence) {
    return printable_line(sentence.text +
                          (sentence.refutation.empty() ? "" : " (but " + sentence.refutation + ")"));
}

std::string unenforced_sentences(const std::vector<ConstraintSentence>& sentences) {
    std::string text;
    for (const ConstraintSentence& sentence : sentences)
        if (sentence.is_unchecked()) text += "  - " + with_refutation(sentence) + "\n";
    return text;
}

std::string book_note(const Problem& problem) {
    return problem.book.empty() ? "" : ", with the book's " + problem.book;
}

std::string doubt_note(const std::vector<std::string>& sentences) {
    if (sentences.empty()) return "";
    std::string text = "This failure is doubtful, as its input may be illegal. Check it by eye against:\n";
    for (const std::string& sentence : sentences) text += "  - " + printable_line(sentence) + "\n";
    return text;
}

std::string violation_text(const FiledCase& one, const Violation& violation) {
    return (one.file.empty() ? "" : one.file + ":" + std::to_string(one.line) + ": ") + one.name +
           " breaks \"" + violation.sentence + "\"" +
           (violation.detail.empty() ? "" : ": " + violation.detail);
}

}  // namespace tckit
