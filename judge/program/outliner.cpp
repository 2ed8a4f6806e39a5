#include "program/outliner.h"

#include <algorithm>

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"

namespace tckit {
namespace {

constexpr std::size_t max_stub_tokens = 100;
constexpr std::string_view stub_marks = R"( ; , = ( ) { } [ ] < > * :: ... . 0 0L 0LL 0.0 0. "" '' ' ' " " )";
constexpr std::size_t max_method_parameters = 100;
constexpr std::size_t least_statement_bytes = 40;

// The site's classes that a head may name.
constexpr Scalar declared_classes[] = {Scalar::ListNode,      Scalar::TreeNode,      Scalar::SomeNode,
                                       Scalar::Employee,      Scalar::NestedInteger, Scalar::Iterator,
                                       Scalar::MountainArray, Scalar::Master,        Scalar::CustomFunction};

bool is_listed_in(std::string_view words, std::string_view word) {
    return contains(words, " " + std::string(word) + " ");
}

// A name may be inside a string that Python formats.
bool uses_name(Tokens body, const std::string& name) {
    return any_item(body, [&](const Token& token) {
        return token == name || (token.text.size() > name.size() + 2 && contains(token.text, "{" + name));
    });
}

// Each starts with the token before it, which may be a docstring.
std::vector<Comment> long_comments(const Code& code) {
    std::vector<Comment> comments;
    const char* start = code.text().data();
    for (std::size_t i = 0; i <= code.tokens().size(); ++i) {
        const char* end = i < code.tokens().size() ? code.tokens()[i].place : scan::end_of(code.text());
        if (const std::string_view text = scan::span(start, end);
            scan::trim(text).size() >= least_statement_bytes)
            comments.push_back({std::string(text), code.line_of(start)});
        start = end;
    }
    return comments;
}

}  // namespace

std::string Outliner::spelling(Tokens type) const {
    std::string text;
    for (const Token& token : type) {
        if (is_listed_in(spellings_.noise, token.text)) continue;
        const auto alias = aliases_.find(token.text);
        const std::string_view word = alias == aliases_.end() ? token.text : alias->second;
        if (!text.empty() && scan::is_word_part(text.back()) && scan::is_word_part(scan::at(word)))
            text += ' ';
        text += word;
        if (text.size() > max_spelling_bytes) return "?";
    }
    return text;
}

std::optional<Type> Outliner::type_spelled(std::string_view spelling) const {
    const std::string listed = ";" + std::string(spelling) + ";";
    for (const auto& [spellings, type] : spellings_.names)
        if (contains(spellings, listed)) return type;
    for (const Scalar scalar : declared_classes) {
        const bool has_star = code_.lexis().is_preprocessed && cpp_name_of({scalar}).ends_with('*');
        if (spelling == name_of({scalar}) + (has_star ? "*" : "")) return Type{scalar};
    }
    for (const auto& [before, after, is_array] : spellings_.wrappers) {
        std::string_view inside = spelling;
        if (!scan::take_prefix(inside, before) || !inside.ends_with(after)) continue;
        const std::optional<Type> item = type_spelled(inside.substr(0, inside.size() - after.size()));
        if (!item || !is_array || *item == untyped) return item;
        if (item->scalar == Scalar::Void || item->depth == max_type_depth) break;
        return item->array();
    }
    return std::nullopt;
}

bool Outliner::is_type_word(const Token& token) const {
    if (!token.is_name()) return false;
    const std::string word = spelling({&token, 1});
    return word.empty() || type_spelled(word) || type_spelled(word + "*") || type_spelled(word + "<int>");
}

// Then its only names are types and variables of its own, so it has no branch, loop or call; and its only
// value is an empty one.
bool Outliner::computes_nothing(Tokens body) const {
    if (body.size() > max_stub_tokens) return false;
    std::vector<std::string_view> locals;
    for (std::size_t i = 0; i < body.size(); ++i) {
        const Token& token = body[i];
        const Token& before = token_at(body, i - 1);
        const bool is_item = before == (code_.lexis().is_braced ? "{" : "[") && token != "}" && token != "]";
        if (is_item || (!token.is_name() && !is_listed_in(stub_marks, token.text))) return false;
        if (!token.is_name() || is_type_word(token) || is_listed_in(spellings_.constants, token.text))
            continue;
        const bool follows_type = is_type_word(before) || before == ">" || before == "]" ||
                                  (before == "*" && is_type_word(token_at(body, i - 2)));
        if (code_.lexis().is_braced ? follows_type : token_at(body, i + 1) == "=")
            locals.push_back(token.text);
        if (std::count(locals.begin(), locals.end(), token.text) == 0) return false;
    }
    return true;
}

Type Outliner::type_in(Method& method, const std::string& spelling) const {
    const std::optional<Type> type = type_spelled(spelling);
    if (!type && method.foreign_type.empty()) method.foreign_type = spelling;
    return type.value_or(untyped);
}

WrittenMethod Outliner::method_named(const Token& name) const {
    return {{{std::string(name.text), {}, untyped}, code_.line_of(name.place)}};
}

void Outliner::add_parameter(SourceMethod& method, const std::string& name, const std::string& type,
                             bool has_default) const {
    method.params.push_back(
        {name, has_default ? type_spelled(type).value_or(untyped) : type_in(method, type)});
    method.defaults = has_default ? method.defaults + 1 : 0;
}

SourceMethod Outliner::method_of(const WrittenMethod& written) const {
    SourceMethod method = written;
    const Tokens body = written.body.value_or(Tokens());
    bool uses_arguments = written.params.size() > max_method_parameters;
    for (const Parameter& param : written.params)
        uses_arguments = uses_arguments || uses_name(body, param.name);
    if (!written.body || uses_arguments) return method;
    method.progress = body.empty()             ? Progress::Empty
                      : computes_nothing(body) ? Progress::AsStarted
                      : written.params.empty() ? Progress::Written
                                               : Progress::IgnoresArguments;
    return method;
}

void Outliner::add_class(const Token& name, Tokens body, const std::vector<WrittenMethod>& methods) {
    std::unordered_map<std::string_view, std::size_t> mentions;
    for (const Token& token : body)
        if (token.is_name() && ++mentions[token.text] == 1 && token != name.text)
            ++named_by_others_[token.text];
    SourceClass one = {std::string(name.text), {}, code_.line_of(name.place)};
    for (const WrittenMethod& written : methods) {
        one.methods.push_back(method_of(written));
        const std::size_t own = 1 + count_of(written.body.value_or(Tokens()), written.name);
        one.methods.back().is_helper = written.name != one.name && mentions[written.name] > own;
    }
    outline_.classes.push_back(std::move(one));
}

Outline Outliner::finish() && {
    for (SourceClass& one : outline_.classes) one.is_helper = named_by_others_[one.name] > 0;
    outline_.comments = long_comments(code_);
    outline_.marked = code_.marked();
    return std::move(outline_);
}

}  // namespace tckit
