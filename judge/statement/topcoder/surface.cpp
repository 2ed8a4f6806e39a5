#include "statement/topcoder/topcoder.h"

#include <algorithm>

#include "base/scan.h"
#include "markup/comments.h"
#include "markup/flatten.h"
#include "markup/tags.h"

namespace tckit {
namespace {

// What stands on either side of the words "Method signature" on their line.
struct SignatureRow {
    std::string_view before;
    std::string_view after;
};

// Prose may use the words too. The row is where a colon or a tag follows and the least comes before.
SignatureRow find_signature_row(std::string_view text) {
    SignatureRow best{text.substr(0, 0), ""};
    std::size_t best_rank = scan::npos;
    while (!text.empty() && best_rank != 0) {
        const std::string_view line = scan::take_line(text);
        const std::string_view label = scan::find_phrase(line, "method signature");
        if (label.empty()) continue;
        const SignatureRow row{scan::span(line.data(), label.data()),
                               scan::trim(scan::span(scan::end_of(label), scan::end_of(line)))};
        const bool is_label = row.after.empty() || scan::is_one_of(scan::peek_mark(row.after), ":<*_|");
        const std::size_t rank = scan::trim(row.before).size() + (is_label ? 0 : line.size() + 1000);
        if (rank < best_rank) best = row;
        best_rank = std::min(best_rank, rank);
    }
    return best;
}

// The first heading of the definition or the examples that starts with one of `marks`, or nothing.
std::string_view marked_heading(std::string_view text, std::string_view marks) {
    while (!text.empty()) {
        const std::string_view line = scan::trim(scan::take_line(text));
        if (!scan::is_one_of(scan::at(line), marks)) continue;
        const Heading heading = scan::at(line, 1) == line.front() ? loose_heading_of(line) : heading_of(line);
        if (heading == Heading::Definition || heading == Heading::Examples) return line;
    }
    return "";
}

bool in_table_cell(const SignatureRow& row) {
    return row.after.find("</t") != scan::npos;
}

// An asterisk is a list item's, unless the headings have one too, and not as emphasis.
std::string_view comment_mark_before(std::string_view text, const SignatureRow& row) {
    const std::string_view mark = comment_mark_of(row.before);
    if (!mark.starts_with('*') || in_table_cell(row)) return mark;
    const std::string_view heading = marked_heading(text, "*");
    return !heading.empty() && heading.find('*', mark.size() + 1) == scan::npos ? mark : "";
}

bool is_whole_page(std::string_view text) {
    text = scan::trim_start(text);
    return scan::take_phrase(text, "<!doctype") || scan::take_phrase(text, "<html");
}

bool is_html(std::string_view text, SignatureRow row) {
    text = scan::trim_start(text);
    if (text.starts_with("<!") || take_tag(text)) return true;
    scan::take_prefix(row.after, ":");
    return row.before.ends_with('>') && row.after.starts_with("</");
}

bool is_markdown_row(const SignatureRow& row) {
    return row.before.find_first_of("*_|`") != scan::npos || row.after.find('`') != scan::npos;
}

}  // namespace

void flatten_surface(Document& document) {
    SignatureRow row = find_signature_row(document.text());
    if (const std::string_view mark = comment_mark_before(document.text(), row); !mark.empty()) {
        document.apply(strip_comment_marks(document.text(), document.text(), mark));
        row = find_signature_row(document.text());
    }
    const bool has_heading = !in_table_cell(row) && !is_whole_page(document.text()) &&
                             !marked_heading(document.text(), "#*_").empty();
    if (!has_heading && is_html(document.text(), row)) {
        document.apply(flatten_html(document.text()));
    } else if (has_heading || is_markdown_row(row)) {
        document.apply(flatten_markdown(document.text()));
    }
}

void flatten_pasted_examples(Document& document) {
    std::string_view rest = scan::trim_start(document.text());
    const std::string_view first = scan::take_line(rest);
    // A title may be in bold above cases in plain text.
    std::string_view opening = first;
    if (const TagRole role = take_tag(opening).value_or(Tag()).role;
        role >= TagRole::Break ||
        (role != TagRole::Unknown &&
         (rest.empty() || rest.find("</") != scan::npos || rest.find("<br") != scan::npos)))
        return document.apply(flatten_html(document.text()));
    if (heading_of(first) != Heading::Examples) return;
    // A comment in a case file may say "Examples" too, but then the cases have no such mark.
    std::string_view last_result = rest.substr(0, rest.rfind("Returns"));
    last_result.remove_prefix(last_result.rfind('\n') + 1);
    if (first.starts_with("//") && rest.find("Returns") != scan::npos && scan::trim(last_result) == "//")
        document.apply(strip_comment_marks(document.text(), document.text(), "//"));
    else if ((first.starts_with("##") || first.starts_with("**")) && rest.find("\n# ") == scan::npos)
        document.apply(flatten_markdown(document.text()));
}

}  // namespace tckit
