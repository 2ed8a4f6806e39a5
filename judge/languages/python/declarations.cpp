#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/scan.h"
#include "languages/python/language.h"
#include "program/outliner.h"

namespace tckit {
namespace {

// An int may be of any size, and a char is a str.
constexpr TypeSpellings::Name python_type_names[] = {
    {";int;", {Scalar::Long}},       {";float;", {Scalar::Double}},
    {";str;", {Scalar::String}},     {";bool;", {Scalar::Boolean}},
    {";None;void;", {Scalar::Void}}, {";;Any;object;list;List;tuple;Tuple;", untyped}};

constexpr TypeSpellings::Wrapper python_type_wrappers[] = {{"'", "'", false},
                                                           {"\"", "\"", false},
                                                           {"", "|None", false},
                                                           {"None|", "", false},
                                                           {"Optional[", "]", false},
                                                           {"typing.", "", false},
                                                           {"", ",...", false},
                                                           {"[", "]"},
                                                           {"List[", "]"},
                                                           {"list[", "]"},
                                                           {"Tuple[", "]"},
                                                           {"tuple[", "]"},
                                                           {"Sequence[", "]"},
                                                           {"Iterable[", "]"}};

constexpr TypeSpellings python_spellings = {
    .names = python_type_names,
    .wrappers = python_type_wrappers,
    .noise = "",
    .constants = " return pass False ",
};

struct LogicalLine {
    std::size_t indent;
    Tokens tokens;
};

// Of a token that starts a line, given what lies between it and the one before.
std::optional<std::size_t> indent_after(std::string_view gap, bool is_first) {
    std::optional<std::size_t> indent = is_first ? std::optional<std::size_t>(0) : std::nullopt;
    scan::take_prefix(gap, "\uFEFF");
    while (!gap.empty()) {
        const Lexeme lexeme = take_lexeme(gap, python_lexis);
        if (lexeme.kind == Lexeme::LineEnd) indent = 0;
        if (lexeme.kind != Lexeme::Space || !indent) continue;
        for (const char c : lexeme.text)
            *indent += c == '\t' ? 8 - *indent % 8 : scan::continues_character(c) ? 0 : 1;
    }
    return indent;
}

std::vector<LogicalLine> logical_lines(const Code& code) {
    const Tokens tokens = code.tokens();
    std::vector<LogicalLine> lines;
    for (std::size_t i = 0; i < tokens.size(); i += tokens[i].extent) {
        const char* last_end = i == 0 ? code.text().data() : scan::end_of(tokens[i - 1].text);
        if (const auto indent = indent_after(scan::span(last_end, tokens[i].place), i == 0))
            lines.push_back({*indent, tokens.subspan(i, 0)});
        lines.back().tokens =
            Tokens(lines.back().tokens.data(), lines.back().tokens.size() + tokens[i].extent);
    }
    return lines;
}

// The starters for Python 2 have ":type nums: List[int]" and ":rtype: int".
std::string documented_type(std::string_view docstring, const std::string& label) {
    const std::size_t at = docstring.find(label);
    if (at == scan::npos) return "";
    std::string_view rest = docstring.substr(at + label.size(), max_spelling_bytes);
    scan::take_blanks(rest);
    return std::string(rest.substr(0, rest.find_first_of(" \t\r\n\"'")));
}

bool gives_a_value(Tokens body, const Code& code) {
    for (std::size_t i = 0; i < body.size(); ++i) {
        const bool has_operand = body[i] == "return" && i + 1 < body.size() && body[i + 1] != "None" &&
                                 code.line_of(body[i + 1].place) == code.line_of(body[i].place);
        if (has_operand || body[i] == "yield" || body[i] == "raise") return true;
    }
    return false;
}

class PythonReader {
public:
    explicit PythonReader(const Code& code)
        : code_(code), lines_(logical_lines(code)), outliner_(code, python_spellings) {}

    Outline run() && {
        std::vector<std::size_t> classes;
        for (const std::size_t at : definitions_in(0, lines_.size())) {
            if (lines_[at].tokens[0] == "class") classes.push_back(at);
            if (lines_[at].tokens[0] == "def") outliner_.add_function(function_at(at, false));
        }
        for (const std::size_t at : classes) add_class(at);
        return std::move(outliner_).finish();
    }

private:
    std::size_t block_end(std::size_t at) const {
        std::size_t end = at + 1;
        while (end < lines_.size() && lines_[end].indent > lines_[at].indent) ++end;
        return end;
    }

    // From the colon of a line on, to the end of the lines below it.
    Tokens block_of(std::size_t at) const {
        const Tokens head = lines_[at].tokens;
        const Tokens last = lines_[block_end(at) - 1].tokens;
        return {head.data() + std::min(find_token(head, ":") + 1, head.size()), last.data() + last.size()};
    }

    // The lines that define a class or a function of this scope. Of several with one name, the last counts.
    std::vector<std::size_t> definitions_in(std::size_t begin, std::size_t end) const {
        std::vector<std::size_t> found;
        std::unordered_map<std::string_view, std::size_t> last;
        for (std::size_t at = begin; at < end; ++at) {
            const Tokens line = lines_[at].tokens;
            if ((line[0] != "class" && line[0] != "def") || !token_at(line, 1).is_name()) continue;
            found.push_back(last[line[1].text] = at);
            at = block_end(at) - 1;
        }
        std::erase_if(found, [&](std::size_t at) { return last[lines_[at].tokens[1].text] != at; });
        return found;
    }

    bool is_static(std::size_t at) const {
        while (at > 0 && lines_[--at].tokens[0] == "@")
            if (token_at(lines_[at].tokens, 1) == "staticmethod") return true;
        return false;
    }

    void add_class(std::size_t at) {
        const Token& name = lines_[at].tokens[1];
        std::vector<WrittenMethod> methods;
        for (const std::size_t line : definitions_in(at + 1, block_end(at))) {
            if (lines_[line].tokens[0] != "def") continue;
            WrittenMethod& method = methods.emplace_back(function_at(line, !is_static(line)));
            method.is_public = !method.name.starts_with('_') || method.name == "__init__";
            if (method.name == "__init__") method.name = name.text;
        }
        const Tokens block = block_of(at);
        outliner_.add_class(name, {&name + 1, block.data() + block.size()}, methods);
    }

    WrittenMethod function_at(std::size_t at, bool takes_self) const {
        const Tokens line = lines_[at].tokens;
        const Tokens head = line.first(find_token(line, ":"));
        Tokens body = block_of(at);
        const std::string_view first = token_at(body, 0).text;
        const std::string_view docstring =
            first.starts_with("\"\"\"") || first.starts_with("'''") ? first : "";
        if (!docstring.empty()) body = body.subspan(1);
        if (count_of(body, "pass") + count_of(body, ".") == body.size()) body = {};

        WrittenMethod method = outliner_.method_named(line[1]);
        method.body = body;
        for (const Tokens part : items_in(group_at(head, find_token(head, "(")))) {
            if (std::exchange(takes_self, false) || !token_at(part, 0).is_name()) continue;  // or *rest
            const Tokens declared = part.first(find_token(part, "="));
            const std::string name(part[0].text);
            const std::string type = declared.size() > 2 ? outliner_.spelling(declared.subspan(2))
                                                         : documented_type(docstring, ":type " + name + ":");
            outliner_.add_parameter(method, name, type, declared.size() < part.size());
        }
        const std::size_t arrow = find_token(head, "->");
        const std::string result = arrow < head.size() ? outliner_.spelling(head.subspan(arrow + 1))
                                                       : documented_type(docstring, ":rtype:");
        const bool is_void =
            line[1] == "__init__" || (result.empty() && !body.empty() && !gives_a_value(body, code_));
        outliner_.set_result(method, is_void ? "None" : result);
        return method;
    }

    const Code& code_;
    std::vector<LogicalLine> lines_;
    Outliner outliner_;
};

}  // namespace

Outline python_outline(const Code& code) {
    return PythonReader(code).run();
}

}  // namespace tckit
