#include <map>

#include "base/scan.h"
#include "languages/table.h"
#include "library/layouts.h"
#include "markup/document.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

// Each value that is no list or object, under the key nearest to it. No key that is needed stands at two
// depths, so this keeps no tree, and nesting costs nothing.
using JsonValues = std::map<std::string_view, std::vector<std::string_view>>;

std::string_view take_json_word(std::string_view& text) {
    if (!text.starts_with('"')) return scan::take_front(text, text.find_first_of(",]} \r\n", 1));
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
    if (end >= text.size()) throw TextFault(text, "this quote is never closed");
    return scan::take_front(text, end + 1);
}

JsonValues json_values(std::string_view text) {
    JsonValues values;
    std::string_view key;
    std::size_t depth = 0;
    if (text = scan::trim(text); !text.starts_with('{')) throw TextFault(text, "expected a JSON object");
    do {
        if (text.empty()) throw TextFault(text, "the JSON is cut short here");
        if (scan::is_one_of(text[0], "{[]},")) {
            if (text[0] != ',') scan::is_one_of(text[0], "{[") ? ++depth : --depth;
            text.remove_prefix(1);
        } else if (const std::string_view word = take_json_word(text);
                   word.starts_with('"') && scan::take_prefix(text = scan::trim_start(text), ":")) {
            key = word.substr(1, word.size() - 2);
        } else if (word != "null") {
            values[key].push_back(word);
        }
        text = scan::trim_start(text);
    } while (depth > 0);
    if (!text.empty()) throw TextFault(text, "expected the JSON to end here");
    return values;
}

std::string json_text(std::string_view word) {
    if (!word.starts_with('"')) return std::string(word);
    const LiteralReading reading = read_literal(word, Type{Scalar::String}, Dialect::Json);
    if (!reading.value) throw TextFault(reading.end, reading.fault);
    return reading.value->strings()[0];
}

// The description keeps the headings of the parts that were taken out of it.
std::string json_statement(std::string text, JsonValues& values) {
    const std::vector<std::string_view>& examples = values["example_text"];
    if (!examples.empty()) text = text.substr(0, text.find("\nExample 1:"));
    if (!values["constraints"].empty()) text = text.substr(0, text.find("\nConstraints:"));
    for (std::size_t i = 0; i < examples.size(); ++i)
        text += "\n\nExample " + std::to_string(i + 1) + ":\n\n" + json_text(examples[i]);
    if (!values["constraints"].empty()) text += "\n\nConstraints:\n";
    for (const std::string_view constraint : values["constraints"])
        text += "\n- " + scan::collapse_spaces(json_text(constraint));
    return text + "\n";
}

}  // namespace

JsonPage read_json_page(const std::string& path, std::string_view text) try {
    JsonValues values = json_values(text);
    const auto text_under = [&](const std::string_view key) {
        if (values[key].empty()) throw Error(path + ": it has no \"" + std::string(key) + "\"");
        return json_text(values[key][0]);
    };
    if (values["problem_slug"].size() > 1) throw Error(path + ": it holds several problems");
    JsonPage page = {text_under("frontend_id"), text_under("problem_slug"), text_under("title"), ""};
    page.statement =
        json_statement(page.number + ". " + page.title + "\n\n" + text_under("description"), values);
    for (const auto& [key, language] : {std::pair{"cpp", "cpp"}, {"java", "java"}, {"python3", "python"}})
        if (!values[key].empty())
            page.starters.push_back({path, &language_named(language), text_under(key), true});
    return page;
} catch (const TextFault& fault) {
    const auto line = 1 + std::count(text.data(), fault.place, '\n');
    throw Error(path + ":" + std::to_string(line) + ": " + fault.what());
}

}  // namespace tckit
