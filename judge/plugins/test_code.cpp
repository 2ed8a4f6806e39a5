#include "plugins/test_code.h"

#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"
#include "plugins/code_literal.h"
#include "plugins/declarations.h"
#include "plugins/variables.h"

namespace tckit {
namespace {

struct WrittenTest {
    const char* place = nullptr;
    std::string_view number = {};
    std::string_view method = {};
    std::vector<Initialiser> args = {};  // none if the call has no known shape
    std::optional<Initialiser> expected = {};
};

bool is_check(const Token& name) {
    return name == "KawigiEdit_RunTest" || name == "verify_case" || name == "verifyCase";
}

// Calls `visit` with each statement, label and head of a block. Braces with no semicolon in them are a list.
template <typename Visit>
void for_each_statement(Tokens tokens, Visit visit) {
    std::size_t semicolon = 0;
    for (std::size_t start = 0, i = 0; i < tokens.size();) {
        while (semicolon < tokens.size() && (semicolon < i || tokens[semicolon] != ";")) ++semicolon;
        const Token& token = tokens[i];
        const Token& first = tokens[start];
        const bool is_end = token == ";" || token == "}" || token == "else" ||
                            (token == "{" && semicolon < i + token.extent) ||
                            (token == ":" && (first == "case" || i == start + 1));
        const bool is_condition =  // or a macro that stands for one
            token == "(" && i == start + 1 && token_at(tokens, i + token.extent).is_name();
        i += is_end ? 1 : token.extent;
        if (!is_end && !is_condition) continue;
        visit(tokens.subspan(start, i - start - (is_end ? 1 : 0)));
        start = i;
    }
}

class TestFinder {
public:
    std::vector<WrittenTest> run(const Code& code) && {
        if (!code.is_python())
            for_each_statement(code.tokens(), [&](Tokens statement) { follow(statement); });
        for (WrittenTest& test : tests_)
            if (test.method.empty()) test.method = kawigi_method_;
        return std::move(tests_);
    }

private:
    void follow(Tokens statement) {
        if (add_checks_in(statement)) return;
        if (statement.size() == 2 && statement[0] == "case") {
            label_ = statement[1].text;
            for (const char* name : {"expected__", "expected"}) variables_.forget(name);
        }
        add_received(statement);
        variables_.follow(statement);
    }

    // Returns whether there were any. A definition of such a function has a type before its name.
    bool add_checks_in(Tokens statement) {
        bool found = false;
        for (std::size_t i = 0; i + 1 < statement.size(); ++i) {
            const Token& name = statement[i];
            const Token& before = token_at(statement, i - 1);
            if (statement[i + 1] != "(" || (before.is_name() && before != "return")) continue;
            if (token_at(statement, i - 2) == "obj" && token_at(statement, i + 2) == "p0")
                kawigi_method_ = name.text;
            if (!is_check(name)) continue;
            const bool is_kawigi = name == "KawigiEdit_RunTest";
            const Tokens arguments = group_at(statement, i + 1);
            if (is_kawigi) add_kawigi(name.place, items_in(arguments));
            if (!is_kawigi) add_verified(name.place, items_in(arguments));
            found = true;
            i += arguments.size();
        }
        return found;
    }

    // `call` ends in method(arguments).
    WrittenTest test_calling(Tokens call, const char* place) const {
        WrittenTest test = {place, label_};
        std::size_t open = 0;
        while (open + token_at(call, open).extent < call.size()) open += call[open].extent;
        if (token_at(call, open) != "(" || !token_at(call, open - 1).is_name()) return test;
        test.method = call[open - 1].text;
        for (const Tokens argument : items_in(group_at(call, open)))
            test.args.push_back(variables_.value_of(argument));
        return test;
    }

    // moj: T received = Class().method(arguments)
    void add_received(Tokens statement) {
        const std::size_t equals = find_token(statement, "=");
        const Token& name = token_at(statement, equals - 1);
        if ((name != "received__" && name != "received") || token_at(statement, equals + 4) != ".") return;
        const std::optional<Initialiser> expected =
            variables_.named(name == "received" ? "expected" : "expected__");
        if (label_.empty() && !expected) return;
        tests_.push_back(test_calling(statement.subspan(equals + 1), name.place));
        tests_.back().expected = expected;
        received_ = name.text;
    }

    // verify_case([number,] expected, received, ...)
    void add_verified(const char* place, const std::vector<Tokens>& parts) {
        if (parts.size() < 2) return tests_.push_back({place});
        const std::size_t at = parts.size() == 2 ? 1 : 2;
        if (parts[at].size() != 1 || parts[at][0] != received_)
            tests_.push_back(test_calling(variables_.value_of(parts[at]).tokens, place));
        received_ = {};
        tests_.back().expected = variables_.value_of(parts[at - 1]);
        if (at == 2) take_number(parts[0]);
    }

    // KawigiEdit_RunTest(number, arguments..., has an answer, expected)
    void add_kawigi(const char* place, const std::vector<Tokens>& parts) {
        const std::optional<Initialiser> disabled = variables_.named("disabled");
        if (disabled && token_at(disabled->tokens, 0) == "true") return;
        tests_.push_back({place});
        if (parts.size() < 4) return;
        const Token& has_answer = token_at(variables_.value_of(parts[parts.size() - 2]).tokens, 0);
        if (has_answer != "true" && has_answer != "false") return;
        take_number(parts[0]);
        for (std::size_t i = 1; i + 2 < parts.size(); ++i)
            tests_.back().args.push_back(variables_.value_of(parts[i]));
        if (has_answer == "true") tests_.back().expected = variables_.value_of(parts.back());
    }

    void take_number(Tokens tokens) {
        if (tokens.size() == 1 && scan::is_digit(tokens[0].text[0])) tests_.back().number = tokens[0].text;
    }

    Variables variables_;
    std::vector<WrittenTest> tests_;
    std::string_view label_;     // of the last `case`
    std::string_view received_;  // the variable that holds the last test's result, until that is verified
    std::string_view kawigi_method_;
};

Value written_value(const Code& code, const WrittenTest& test, const Initialiser& written, Type type,
                    const std::string& role) {
    const std::optional<Value> value = code_literal(written.tokens, type);
    if (value && written.length.value_or(value->size()) == value->size()) return *value;
    const std::string cause = value ? role + " is not as long as the code says"
                                    : role + " must be a plain literal of type " + cpp_name_of(type);
    throw code.document().error_at(written.tokens.empty() ? test.place : written.tokens[0].place,
                                   "cannot read this test: " + cause + ". Mend it or comment it out");
}

Case case_of(const Code& code, const WrittenTest& test, const Signature& signature) {
    if (test.args.size() != signature.params.size() ||
        (!test.method.empty() && test.method != signature.method))
        throw code.document().error_at(test.place, "cannot read this test as a call of " +
                                                       cpp_declaration(signature) +
                                                       ". Mend it or comment it out");
    Case one;
    one.line = code.document().line_of(test.place);
    for (std::size_t i = 0; i < test.args.size(); ++i)
        one.args.push_back(written_value(code, test, test.args[i], signature.params[i].type,
                                         "`" + signature.params[i].name + "`"));
    if (test.expected)
        one.expected = written_value(code, test, *test.expected, signature.returns, "the expected value");
    return one;
}

}  // namespace

std::optional<std::string> tested_method(const Code& code) {
    const std::vector<WrittenTest> tests = TestFinder().run(code);
    if (!tests.empty()) return std::string(tests[0].method);
    if (std::any_of(code.unexpanded().begin(), code.unexpanded().end(), is_check)) return "";
    return std::nullopt;
}

std::vector<Case> read_test_code(const Code& code, const Signature& signature) {
    for (const Token& token : code.unexpanded())
        if (is_check(token))
            throw code.document().error_at(token.place,
                                           "cannot read the tests of a macro that is long or takes "
                                           "parameters. Write them out, or comment them out");

    std::vector<std::string> of_other_classes;
    for (const SourceClass& other : declared_classes(code))
        for (const SourceMethod& method : other.methods)
            if (other.name != signature.class_name && method.signature.method != signature.method)
                of_other_classes.push_back(method.signature.method);
    sort_unique(of_other_classes);

    std::vector<Case> cases;
    for (const WrittenTest& test : TestFinder().run(code)) {
        if (std::binary_search(of_other_classes.begin(), of_other_classes.end(), test.method)) continue;
        const std::string number =
            test.number.empty() ? std::to_string(cases.size()) : std::string(test.number);
        cases.push_back(case_of(code, test, signature));
        cases.back().name = "test " + number;
    }
    return cases;
}

}  // namespace tckit
