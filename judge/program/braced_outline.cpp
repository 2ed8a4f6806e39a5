#include <algorithm>
#include <map>

#include "base/lists.h"
#include "base/strings.h"
#include "program/outliner.h"

namespace tckit {
namespace {

constexpr std::size_t max_head_tokens = 60;  // of a class or an alias
constexpr std::size_t max_wrapping_classes = 4;

// The same as items_in, but a comma may also be inside a type's < and >.
std::vector<Tokens> written_parameters(Tokens group) {
    std::vector<Tokens> parts;
    std::ptrdiff_t open = 0;
    for (const Tokens part : items_in(group)) {
        if (open > 0) parts.back() = Tokens(parts.back().data(), part.data() + part.size());
        if (open <= 0) parts.push_back(part), open = 0;
        for (const Token& token : part.first(find_token(part, "=")))
            open += token == "<" ? 1 : token == ">" ? -1 : 0;
    }
    if (parts.size() == 1 && parts[0].size() == 1 && parts[0][0] == "void") return {};
    return parts;
}

// Less any leading @Annotation(…), [[attribute]] and __attribute__((…)).
Tokens without_attributes(Tokens head) {
    while (head.size() > 2 && (head[0] == "[" || head[0] == "@" || head[0] == "__attribute__")) {
        const std::size_t group = head[0] == "[" ? 0 : head[0] == "@" ? 2 : 1;
        head = head.subspan(group + (group == 0 || head[group] == "(" ? group_at(head, group).size() : 0));
    }
    return head;
}

// What a pair of braces holds, though the second may be missing.
Tokens inside_braces(Tokens group) {
    return group.subspan(1, group.size() - (group.size() > 1 && group.back() == "}" ? 2 : 1));
}

class BracedReader {
public:
    BracedReader(const Code& code, const TypeSpellings& spellings)
        : tokens_(code.tokens()), is_java_(!code.lexis().is_preprocessed), outliner_(code, spellings) {}

    Outline run() && {
        for (const WrittenMethod& member :
             is_java_ ? std::vector<WrittenMethod>() : members_of(tokens_, true)) {
            if (member.owner.empty()) outliner_.add_function(member);
            if (member.body) defined_outside_.try_emplace(key_of(member.owner, member), member);
        }
        add_classes(tokens_, 0, false);
        return std::move(outliner_).finish();
    }

private:
    static std::string key_of(std::string_view owner, const WrittenMethod& method) {
        return std::string(owner) + " " + method.name + " " + std::to_string(method.params.size());
    }

    // Any token may start a class, so that one is found among prose and broken code.
    void add_classes(Tokens scope, std::size_t depth, bool only_solution) {
        for (std::size_t i = 0; i < scope.size(); ++i) {
            note_alias(scope.subspan(i));
            const Tokens braces = class_braces(scope, i);
            if (braces.empty()) continue;
            const Token& name = scope[i + 1];
            if (!only_solution || name == "Solution")
                add_class(name, inside_braces(braces), scope[i] != "class", depth);
            i = static_cast<std::size_t>(&braces.back() - scope.data());
        }
    }

    Tokens class_braces(Tokens scope, std::size_t i) const {
        const std::string_view kinds = is_java_ ? " class record interface enum " : " class struct ";
        const std::string_view followers = is_java_ ? " { < ( extends implements permits " : " { : final ";
        if (scope[i].text.size() < 4 || !contains(kinds, " " + std::string(scope[i].text) + " ") ||
            !token_at(scope, i + 1).is_name() || token_at(scope, i - 1) == "enum")
            return {};
        const Tokens head = scope.subspan(i + 2, std::min(max_head_tokens, scope.size() - i - 2));
        const std::size_t open = find_token(head, "{");
        const bool has_body =
            open < find_token(head, ";") && contains(followers, " " + std::string(head[0].text) + " ");
        return has_body ? group_at(scope, i + 2 + open) : Tokens();
    }

    void add_class(const Token& name, Tokens body, bool starts_public, std::size_t depth) {
        class_name_ = name.text;
        std::vector<WrittenMethod> methods = members_of(body, starts_public || is_java_);
        std::erase_if(methods, [](const WrittenMethod& one) {
            return one.name == "main" && one.returns == Type{Scalar::Void};
        });
        // In Java, a method with no word on its access is a helper if another says `public`.
        const auto says_public = [&](const WrittenMethod& one) {
            return one.says_public && one.name != name.text;
        };
        const bool needs_the_word = any_item(methods, says_public);
        for (WrittenMethod& method : methods) {
            if (needs_the_word && method.name != name.text) method.is_public &= method.says_public;
            const auto definition = defined_outside_.find(key_of(name.text, method));
            if (method.body || definition == defined_outside_.end()) continue;
            for (std::size_t i = 0; i < method.params.size(); ++i)
                method.params[i].name = definition->second.params[i].name;
            method.body = definition->second.body;
            method.line = definition->second.line;
        }
        // What a Java class that has only `main` uses is no helper.
        outliner_.add_class(name, is_java_ && methods.empty() ? Tokens() : body, methods);
        if (is_java_ && depth < max_wrapping_classes) add_classes(body, depth + 1, !methods.empty());
    }

    std::vector<WrittenMethod> members_of(Tokens scope, bool is_public) {
        std::vector<WrittenMethod> members;
        for (std::size_t start = 0, i = 0; i < scope.size(); i += scope[i].extent) {
            const bool is_label = scope[i] == ":" && i == start + 1;
            if (is_label) is_public = scope[start] == "public";
            if (!is_label && scope[i] != ";" && scope[i] != "{") continue;
            const Tokens head = without_attributes(scope.subspan(start, i - start));
            note_alias(head);
            if (std::optional<WrittenMethod> member =
                    member_of(head, scope[i] == "{" ? group_at(scope, i) : Tokens())) {
                member->says_public = count_of(head, "public") > 0;
                member->is_public = is_public && count_of(head, "private") == 0;
                members.push_back(std::move(*member));
            }
            start = i + scope[i].extent;
        }
        return members;
    }

    // typedef TYPE NAME; or using NAME = TYPE;
    void note_alias(Tokens rest) {
        if (token_at(rest, 0) != "typedef" && token_at(rest, 0) != "using") return;
        rest = rest.first(find_token(rest.first(std::min(rest.size(), max_head_tokens)), ";"));
        if (rest.size() < 3) return;
        if (rest[0] == "typedef") outliner_.add_alias(rest.back().text, rest.subspan(1, rest.size() - 2));
        if (rest[0] == "using" && rest[2] == "=") outliner_.add_alias(rest[1].text, rest.subspan(3));
    }

    std::optional<WrittenMethod> member_of(Tokens head, Tokens braces) const {
        const std::size_t open = find_token(head, "(");
        const Token& name = token_at(head, open - 1);
        if (open == head.size() || !name.is_name() || find_token(head, "=") < open) return std::nullopt;
        const Tokens list = group_at(head, open);
        const Tokens after = head.subspan(open + list.size());
        const bool is_qualified =
            open > 2 && head[open - 2] == "::";  // old compilers allowed it in the class
        WrittenMethod member = outliner_.method_named(name);
        if (is_qualified) member.owner = head[open - 3].text;
        const Tokens before = head.first(open - (is_qualified ? 3 : 1));
        const bool is_constructor = name == (is_qualified ? member.owner : class_name_);
        const bool is_other =
            count_of(before, "~") + count_of(before, "record") + count_of(head, "operator") > 0 ||
            token_at(after, 0) == ">";  // function<int(int)> f;
        if (is_other || (before.empty() && !is_constructor)) return std::nullopt;

        for (const Tokens part : written_parameters(list)) add_parameter(member, without_attributes(part));
        const std::size_t arrow = find_token(after, "->");
        const Tokens result = arrow < after.size() ? after.subspan(arrow + 1) : before;
        outliner_.set_result(member, is_constructor ? "void" : outliner_.spelling(result));
        const bool has_initialisers = is_constructor && token_at(after, 0) == ":";
        if (!braces.empty())
            member.body = has_initialisers ? Tokens(after.data(), &braces.back()) : inside_braces(braces);
        return member;
    }

    // `int[] a`, `int a[]`, or a type with no name.
    void add_parameter(WrittenMethod& method, Tokens whole) const {
        const Tokens tokens = whole.first(find_token(whole, "="));
        std::string name = "arg" + std::to_string(method.params.size()), type = outliner_.spelling(tokens);
        std::size_t end = tokens.size();
        while (end > 2 && tokens[end - 1] == "]" && tokens[end - 2] == "[") end -= 2;
        if (!outliner_.type_spelled(type) && end >= 2 && tokens[end - 1].is_name()) {
            name = tokens[end - 1].text;
            type = outliner_.spelling(tokens.first(end - 1)) + outliner_.spelling(tokens.subspan(end));
        }
        outliner_.add_parameter(method, name, type, tokens.size() < whole.size());
    }

    Tokens tokens_;
    bool is_java_;
    Outliner outliner_;
    std::string_view class_name_;  // of the class at hand
    std::map<std::string, WrittenMethod> defined_outside_;
};

}  // namespace

Outline braced_outline(const Code& code, const TypeSpellings& spellings) {
    return BracedReader(code, spellings).run();
}

}  // namespace tckit
