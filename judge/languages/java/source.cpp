#include "base/scan.h"
#include "languages/java/language.h"
#include "markup/decode.h"

namespace tckit {
namespace {

// "" at the end.
std::string_view take_java_token(std::string_view& text) {
    while (!text.empty())
        if (const Lexeme lexeme = take_lexeme(text, java_lexis); lexeme.is_code()) return lexeme.text;
    return "";
}

struct Package {
    std::string_view declaration;  // empty if there is none, or it is for the compiler to refuse
    std::string prefix = {};       // "a.b."
};

Package package_of(std::string_view text) {
    const std::string_view keyword = take_java_token(text);
    for (std::string prefix; keyword == "package";) {
        prefix.append(take_java_token(text)).append(".");
        const std::string_view mark = take_java_token(text);
        if (mark == ";") return {scan::span(keyword.data(), text.data()), prefix};
        if (mark != ".") break;
    }
    return {};
}

// As in `import static a.b.Outer.Inner.*;`
bool names_class_in(std::string_view text, const std::string& prefix) {
    std::string path;
    for (std::string_view token; token = take_java_token(text), !token.empty();) {
        if (path == prefix && (scan::is_upper(token[0]) || token == "*")) return true;
        if (token != "." && !path.ends_with('.')) path.clear();
        path += token;
    }
    return false;
}

void drop_package(std::string& submission) {
    const std::string_view declaration = package_of(submission).declaration;
    if (declaration.empty()) return;
    const std::size_t start = scan::span(submission.data(), declaration.data()).size();
    std::string_view rest = std::string_view(submission).substr(start + declaration.size());
    const bool starts_line = start == 0 || scan::is_one_of(submission[start - 1], "\r\n");
    const std::string_view after = take_source_line(rest);
    submission.erase(start,
                     declaration.size() + (starts_line && scan::trim(after).empty() ? after.size() : 0));
}

// All else stays in its place. A package stays if the code cannot do without it.
void blank_package(std::string& text) {
    const Package package = package_of(text);
    if (package.declaration.empty() ||
        names_class_in(scan::span(scan::end_of(package.declaration), scan::end_of(text)), package.prefix))
        return;
    const std::size_t start = scan::span(text.data(), package.declaration.data()).size();
    for (std::size_t i = start; i < start + package.declaration.size(); ++i)
        if (text[i] != '\n') text[i] = ' ';
}

}  // namespace

Source java_source(const std::string& path, const std::string& bytes) {
    std::string_view unmarked = bytes;
    scan::take_prefix(unmarked, "\uFEFF");
    Source source = plain_source(java_language(), path, unmarked);
    source.text = as_utf8(source.text);  // the compiler takes characters
    blank_package(source.text);
    drop_package(source.submission);
    return source;
}

}  // namespace tckit
