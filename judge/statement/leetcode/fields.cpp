#include "statement/leetcode/leetcode.h"

#include "markup/vocabulary.h"
#include "problem/literal_reader.h"
#include "problem/numbers.h"
#include "statement/steps/lines.h"

namespace tckit {
namespace {

// Each needs a colon or the line's end behind it. A longer one comes before the one that it starts with.
const Synonyms<Caption> caption_words[] = {
    {Caption::Example, {"example", "示例", "样例", "例子"}},
    {Caption::Input,
     {"input", "sample input", "your input", "last executed input", "testcase", "输入", "最后执行的输入"}},
    {Caption::Output, {"output", "ouput", "sample output", "your output", "answer", "returns", "输出"}},
    {Caption::Expected, {"expected answer", "expected output", "expected", "预期结果", "预期"}},
    {Caption::Explanation, {"explanation", "explanations", "explantion", "explaination", "解释", "解析"}},
    {Caption::Constraints, {"constraints", "constraint", "提示", "限制", "约束", "数据范围"}},
    {Caption::Note, {"notes", "note", "注意", "说明"}},
    {Caption::Verdict,
     {"wrong answer", "time limit exceeded", "runtime error", "stdout", "use testcase", "open testcase",
      "解答错误", "标准输出", "添加到测试用例"}},
    {Caption::Aside,
     {"accepted", "submissions", "topics", "companies", "hint", "similar questions", "solution", "solutions",
      "approach", "code", "target_case", "进阶", "来源", "相关标签"}}};

// These need nothing behind them.
constexpr std::string_view aside_openings[] = {
    "follow up", "follow-up", "followup",     "related topics",         "seen this question",
    "👍",         "通过次数",  "面试中遇到过", "leetcode submit region", "@lc code",
    "@leet"};
constexpr std::string_view value_words[] = {"true", "false", "null", "none", "nan", "infinity"};

void skip_emphasis(std::string_view& text) {
    scan::take_front(text, text.find_first_not_of(" \t*_"));
}

// What may follow a caption's words. Without a colon, 提示 is the button for a hint.
bool take_caption_end(std::string_view& text, Caption caption, std::string_view words) {
    skip_emphasis(text);
    if (caption == Caption::Example || caption == Caption::Aside) {
        scan::take_front(text, text.find_first_not_of("#0123456789"));
        skip_emphasis(text);
    }
    if (scan::take_mark(text, ':')) return skip_emphasis(text), true;
    if (text.starts_with('[')) return caption == Caption::Input || caption == Caption::Output;
    return scan::at_line_end(text) && words != "提示";
}

// A damaged value may run on, but not past its line if it is a string, nor past a caption. Between straight
// quotes a curly one is text. This is the one pass over a large value before it is read.
std::string_view take_bracketed(std::string_view& text) {
    constexpr char curly = '~';
    std::size_t length = 0;
    std::size_t depth = 0;
    char quote = '\0';
    do {
        char c = text[length];
        if (c == '\n' && (quote != '\0' || caption_of(text.substr(length + 1)) != Caption::None)) break;
        const bool is_straight = scan::is_ascii(c);
        if (is_straight) {
            ++length;
        } else {
            std::string_view rest = text.substr(length);
            c = scan::peek_mark(rest);
            length += scan::take_character(rest).size();
        }
        if (quote == '\0') {
            if (c == '"' || c == '\'') quote = is_straight ? c : curly;
            if (c == '[' || c == '{') ++depth;
            if (c == ']' || c == '}') --depth;
        } else if (c == '\\') {
            length += scan::is_one_of(scan::at(text, length), "\"'\\") ? 1U : 0U;
        } else if (quote == curly ? c == '"' || c == '\'' : c == quote && is_straight) {
            quote = '\0';
        }
    } while (length < text.size() && (depth > 0 || quote != '\0'));
    return scan::take_front(text, length);
}

// Empty if no value starts here. A copy may have "Example 2:" hard on the heels of one.
std::string_view take_value_text(std::string_view& text) {
    const char* start = text.data();
    const char mark = scan::peek_mark(text);
    if (scan::is_one_of(mark, "[{\"'") && !text.starts_with("[picture")) return take_bracketed(text);
    const bool is_signed =
        scan::is_one_of(mark, "+-.") && !scan::is_space(scan::at(text, 1)) && !text.starts_with("--");
    if (std::string_view word = text.substr(0, text.substr(0, 16).find("Ex"));
        !scan::is_digit(mark) && !is_signed && !scan::take_any(word, value_words))
        return text.substr(0, 0);
    while (!text.empty() && !text.starts_with("Ex")) {
        if (std::string_view after = scan::trim_start(text); take_arrow(after)) {
            text = scan::trim_start(after);
        } else if (const char c = scan::peek_mark(text); scan::is_word_part(c) ||
                                                         scan::is_one_of(c, "+-.^*/") ||
                                                         is_number_sign(scan::take_character(after = text))) {
            scan::take_character(text);
        } else {
            break;
        }
    }
    return scan::span(start, text.data());
}

}  // namespace

Caption take_caption(std::string_view& text) {
    std::string_view start = text;
    scan::take_front(start, start.find_first_not_of(" \t*_#>"));
    if (!take_one_of(start, {scan::bullet, "- ", "✘", "✔"}).empty()) skip_emphasis(start);
    if (scan::is_ascii(scan::at(start)) && !scan::is_letter(scan::at(start))) return Caption::None;
    for (const auto& [caption, phrases] : caption_words) {
        for (const std::string_view words : phrases) {
            if (words.front() != scan::to_lower(start.front())) continue;
            // Cut short, for a number may follow with no space.
            std::string_view rest = start;
            if (!scan::is_phrase(scan::take_front(rest, words.size()), words)) continue;
            if (!take_caption_end(rest, caption, words)) continue;
            text = rest;
            return caption;
        }
    }
    if (!scan::take_any(start, aside_openings)) return Caption::None;
    text = start;
    return Caption::Aside;
}

Caption caption_of(std::string_view line) {
    return take_caption(line);
}

void take_more_fields(std::string_view& text, std::vector<Field>& fields, bool one_line) {
    for (std::string_view rest = text;; text = rest) {
        if (one_line && !fields.empty() && scan::at_line_end(rest)) break;
        skip_space(rest, Dialect::CaseFile);
        if (!fields.empty() &&
            (scan::take_mark(rest, ',') || scan::take_mark(rest, ';') || scan::take_phrase(rest, "and"))) {
            if (one_line && scan::at_line_end(rest)) break;
            skip_space(rest, Dialect::CaseFile);
        }
        if (std::string_view number = rest; caption_of(rest) != Caption::None || take_case_number(number))
            break;
        std::string_view after = rest;
        std::string_view name = scan::take_word(after);
        scan::take_blanks(after);
        if (scan::is_letter(scan::at(name)) && (scan::take_mark(after, '=') || scan::take_mark(after, ':'))) {
            rest = scan::trim_start(after);
        } else {
            name = rest.substr(0, 0);
        }
        const std::string_view value = take_value_text(rest);
        if (value.empty()) break;
        fields.push_back({name, value});
        scan::take_prefix(rest, "\\n");  // as the editors' tools write the test box on one line
    }
}

std::vector<Field> take_fields(std::string_view& text, bool one_line) {
    std::vector<Field> fields;
    take_more_fields(text, fields, one_line);
    return fields;
}

std::vector<Field> items_of(std::string_view array) {
    return scan::take_mark(array, '[') ? take_fields(array) : std::vector<Field>();
}

}  // namespace tckit
