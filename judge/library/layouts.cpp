#include "library/layouts.h"

#include <utility>

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "statement/statement.h"

namespace tckit {
namespace {

constexpr std::string_view doocs_page = "README_EN.md";
constexpr std::string_view untelling_stems[] = {"readme",    "readmeen", "question",
                                                "statement", "solution", "main"};
constexpr std::string_view attempt_words =
    " v try attempt take copy old new alt again final first second my sol solution brute bruteforce force"
    " naive slow fast faster better best optimal optimized wrong buggy fixed recursive iterative memo dp"
    " greedy dfs bfs cpp java python py ";
constexpr std::string_view textless_endings[] = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".class", ".pyc"};
constexpr std::size_t max_heading_bytes = 2000;

// "solution" for Solution2.
std::string uncounted_key(std::string_view name) {
    const std::string key = key_of_name(name);
    return key.substr(0, key.find_last_not_of("0123456789") + 1);
}

bool is_in_keys(char c) {
    return scan::is_letter(c) || scan::is_digit(c) || !scan::is_ascii(c);
}

std::string slug_of(std::string_view name) {
    std::string slug;
    for (const char c : name) {
        if (is_in_keys(c)) slug += scan::to_lower(c);
        if (scan::is_one_of(c, " -_") && !slug.empty() && !slug.ends_with('-')) slug += '-';
    }
    return slug.substr(0, slug.find_last_not_of('-') + 1);
}

// A story may link to another problem, so only a heading's address counts, or one that stands alone.
std::string slug_in_link(std::string_view heading) {
    constexpr std::size_t max_label = 16;  // as in "[link]: https://"
    for (const std::string_view line : lines_of(heading)) {
        const std::size_t at =
            std::min(line.find("leetcode.com/problems/"), line.find("leetcode.cn/problems/"));
        if (at == scan::npos) continue;
        const std::string_view before = line.substr(0, at);
        const bool is_title = line.starts_with("# [") || (line.starts_with("<h") && !contains(before, "</h"));
        if (!is_title && before.size() > max_label) return "";
        const std::string_view slug = line.substr(line.find("/problems/", at) + 10);
        return slug_of(slug.substr(0, slug.find_first_of("/)\"'?#> ")));
    }
    return "";
}

// As in "7. Title" and "[7] Title", but not "01.07. Title".
std::string number_before(std::string_view title, std::string_view heading) {
    for (const char* mark : {". ", "] "}) {
        const std::size_t end = title.empty() ? scan::npos : heading.find(mark + std::string(title));
        if (end == scan::npos || end == 0) continue;
        const std::size_t start = heading.find_last_not_of("0123456789", end - 1) + 1;
        if (start < end && heading[start] != '0' && scan::at(heading, start - 1) != '.')
            return std::string(heading.substr(start, end - start));
    }
    return "";
}

// Its layout says what it is, so a page about SQL or a damaged one is still found, and the reader can say
// what is wrong with it. Only in this layout are a folder's numbers the public ones.
bool read_doocs_heading(Card& card, std::string_view text) {
    const std::string folder = last_name_of(folder_of(card.path));
    std::string_view title = folder;
    const std::string_view digits = scan::take_digits(title);
    const bool is_numbered =
        card.path.ends_with(doocs_page) && digits.size() == 4 && scan::take_prefix(title, ".");
    if (!is_numbered && !contains(text, "<!-- description:start -->")) return false;
    card.site = &leetcode;
    if (is_numbered) card.number = digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
    for (std::string_view line : lines_of(text.substr(0, max_heading_bytes))) {
        if (!scan::take_prefix(line, "# [")) continue;
        title = scan::trim(line.substr(0, std::min(line.find("]("), line.find("🔒"))));
        title = title.substr(contains(title, ". ") ? title.find(". ") + 2 : 0);
        if (!is_numbered) card.number = number_before(title, line);
        break;
    }
    card.title = title;
    card.is_reprint = card.number.empty();
    return true;
}

// A helper's name would match hundreds of problems. Where each method is called by another, any may be it.
std::string methods_in(const ShelvedCode& code) {
    std::string methods;
    for (const SourceClass& one : code.language->outline_of(code.path, code.text).classes) {
        const bool are_all_called = every_item(one.methods, &SourceMethod::is_helper);
        for (const SourceMethod& method : one.methods)
            if (method.is_public && (!method.is_helper || are_all_called))
                methods += " " + one.name + "." + method.name;
    }
    return methods + " ";
}

void read_json_card(Card& card, std::string_view text) {
    const std::string stem = stem_of(card.path);
    const bool is_numbered = without_number(stem) != stem;
    if (is_numbered) card.site = &leetcode;  // even if it turns out to be damaged
    if (!is_numbered && !contains(text.substr(0, max_heading_bytes), "\"problem_slug\"")) return;
    const JsonPage page = read_json_page(card.path, text);
    card = {card.path, &leetcode, slug_of(page.slug), page.title, key_of_name(page.number)};
    if (!page.starters.empty()) card.methods = methods_in(page.starters[0]);
}

void read_card(Card& card, std::string_view text) {
    if (card.path.ends_with(".json")) return read_json_card(card, text);
    const std::string_view heading = text.substr(0, std::min(text.find("Example 1"), max_heading_bytes));
    if (!read_doocs_heading(card, text)) {
        const Stated stated = stated_in(text);
        card.site = stated.site;
        card.title = stated.title;
        card.number = number_in_header(text);
        if (card.number.empty()) card.number = number_before(card.title, heading);
    }
    if (card.site != nullptr && card.site->usual_class.empty()) {
        card.name = card.title;
    } else if (const std::string linked = slug_in_link(heading); card.site != nullptr && !linked.empty()) {
        card.name = linked;
    } else if (!card.number.empty() && !card.title.empty() && every_item(card.title, scan::is_ascii)) {
        card.name = slug_of(card.title);
    }
    if (const Language* language = language_of(card.path))
        card.methods = methods_in({card.path, language, std::string(text)});
}

}  // namespace

Card card_of(const std::string& path, std::string_view text) {
    Card card = {path, nullptr, slug_of(without_number(telling_name(path)))};
    try {
        read_card(card, text);
    } catch (const Error&) {
        // Whoever needs the file will say what is wrong with it.
    }
    card.title = scan::collapse_spaces(card.title);
    return card;
}

Card card_of(const std::string& path) try { return card_of(path, read_file(path)); } catch (const Error&) {
    return card_of(path, "");
}

std::vector<std::string> worth_reading(std::vector<std::string> names) {
    const bool is_doocs = has_item(names, doocs_page);
    bool has_solution = false;
    std::erase_if(names, [&](const std::string& name) {
        if (!is_doocs || name == doocs_page)
            return any_item(textless_endings,
                            [&](std::string_view ending) { return has_ending(name, ending); });
        return language_of(name) == nullptr || !name.starts_with("Solution") ||
               std::exchange(has_solution, true);
    });
    return names;
}

std::string page_text(const std::string& path) {
    const std::string text = read_regular_file(path);
    return path.ends_with(".json") ? read_json_page(path, text).statement : text;
}

std::vector<ShelvedCode> code_in(const std::string& path) {
    if (path.ends_with(".json")) return read_json_page(path, read_regular_file(path)).starters;
    if (language_of(path) == nullptr) return {};
    return {{path, language_of(path), read_regular_file(path)}};
}

std::string number_in_header(std::string_view text) {
    scan::take_front(text, text.find("@lc app="));
    std::string_view line = scan::take_line(text);
    scan::take_front(line, line.find(" id="));
    return std::string(scan::take_prefix(line, " id=") ? scan::take_digits(line) : "");
}

std::string key_of_name(std::string_view name) {
    std::string key = slug_of(name);
    std::erase(key, '-');
    return key;
}

bool has_key(std::string_view name, std::string_view key) {
    for (const char c : name)
        if (is_in_keys(c) && (key.empty() || scan::to_lower(c) != scan::take_front(key, 1)[0])) return false;
    return key.empty();
}

bool is_attempt_word(const std::string& word) {
    return contains(attempt_words, " " + word + " ");
}

std::vector<std::string> keys_in_name(std::string_view name) {
    constexpr std::size_t max_prefix = 9;  // as in leetcode_33
    std::vector<std::string> keys;
    for (bool goes_on = true; goes_on;) {
        std::string_view rest = name;
        if (scan::take_front(rest, rest.find_first_of("0123456789")).size() > max_prefix) rest = {};
        scan::take_digits(rest);
        for (const std::string_view part : {name, rest}) keys.push_back(key_of_name(part));
        const std::size_t last = name.find_last_of("-_. ");
        goes_on = last != scan::npos && is_attempt_word(uncounted_key(name.substr(last)));
        name = name.substr(0, last);
    }
    std::erase_if(keys, [](const std::string& key) { return every_item(key, scan::is_digit); });
    return keys;
}

std::string_view without_number(std::string_view name) {
    std::string_view rest = name.substr(name.starts_with('[') ? 1 : 0);
    const bool has_number = !scan::take_digits(rest).empty() && scan::is_one_of(scan::at(rest), ".-_] ");
    return has_number ? rest.substr(1) : name;
}

bool tells_nothing(const std::string& path) {
    return has_item(untelling_stems, uncounted_key(stem_of(path)));
}

std::string telling_name(const std::string& path) {
    if (!tells_nothing(path)) return stem_of(path);
    const std::string folder = last_name_of(folder_of(path));
    return folder.empty() || folder.starts_with('.') ? last_name_of(real_path(folder_of(path))) : folder;
}

// A folder's README is not about every file in the folder.
bool lies_with(const std::string& source, const Card& page) {
    if (page.site == nullptr || folder_of(source) != folder_of(page.path)) return false;
    if (stem_of(source) == stem_of(page.path)) return true;
    if (!tells_nothing(page.path)) return false;
    const std::string name = telling_name(source);
    return name.starts_with(telling_name(page.path)) || has_item(keys_in_name(name), key_of_name(page.name));
}

}  // namespace tckit
