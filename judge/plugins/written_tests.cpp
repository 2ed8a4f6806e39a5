#include "plugins/written_tests.h"

#include "base/scan.h"

namespace tckit {
namespace {

constexpr std::size_t max_object_tokens = 40;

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

// The head of a JUnit test that is not to be run.
bool is_switched_off(Tokens head) {
    return token_at(head, 0) == "@" && count_of(head, "Ignore") + count_of(head, "Disabled") > 0;
}

// OBJECT.method(arguments), where the object may be `new Class()`.
bool is_member_call(Tokens tokens) {
    std::size_t open = 0;
    for (std::size_t step = 0; open + token_at(tokens, open).extent < tokens.size();
         open += tokens[open].extent)
        if (++step > max_object_tokens || tokens[open] == "+" || tokens[open] == "-") return false;
    const Token& mark = token_at(tokens, open - 2);
    return token_at(tokens, open) == "(" && (mark == "." || mark == "->");
}

class TestFinder {
public:
    std::vector<WrittenTest> run(const Code& code) && {
        if (!code.lexis().is_braced) return {};
        is_java_ = !code.lexis().is_preprocessed;
        for_each_statement(code.tokens(), [&](Tokens statement) {
            const std::size_t start = static_cast<std::size_t>(statement.data() - code.tokens().data());
            if (is_switched_off(statement))
                resumes_at_ =
                    start + statement.size() + token_at(code.tokens(), start + statement.size()).extent;
            if (start >= resumes_at_) follow(statement);
        });
        for (WrittenTest& test : tests_)
            if (test.method.empty() && test.common_check.empty()) test.method = kawigi_method_;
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
        add_desired(statement);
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
            const Tokens arguments = group_at(statement, i + 1);
            if (!add_check(name, arguments)) continue;
            found = true;
            i += arguments.size();
        }
        return found;
    }

    bool add_check(const Token& name, Tokens arguments) {
        if (name == "KawigiEdit_RunTest") {
            add_kawigi(name.place, items_in(arguments));
        } else if (is_plugin_check(name)) {
            add_verified(name.place, items_in(arguments));
        } else if (name == "eq") {
            add_example(name.place, arguments);
        } else if (is_java_ && name.text.starts_with("assert") && name != "assert") {
            add_assertion(name, arguments);
        } else {
            return false;
        }
        return true;
    }

    // `call` ends in method(arguments).
    WrittenTest test_calling(Tokens call, const char* place) const {
        WrittenTest test = {place, label_};
        const std::size_t open = last_group(call);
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

    // ExampleBuilder: eq(number, received, expected)
    void add_example(const char* place, Tokens arguments) {
        const std::vector<Tokens> parts = items_in(arguments);
        if (parts.size() != 3 || parts[0].size() != 1 || !scan::is_digit(parts[0][0].text[0])) return;
        add_common(place, arguments, parts[1], parts[2]);
        take_number(parts[0]);
    }

    // JUnit: assertEquals([message,] expected, received [, tolerance]), or with the two the other way round.
    void add_assertion(const Token& name, Tokens arguments) {
        const std::vector<Tokens> parts = items_in(arguments);
        const bool compares = parts.size() > 1 && (name == "assertEquals" || name == "assertArrayEquals");
        for (std::size_t i = compares ? parts.size() : 0; i-- > 0;)
            if (is_member_call(variables_.value_of(parts[i]).tokens))
                return add_common(name.place, arguments, parts[i], parts[i == 0 ? 1 : i - 1]);
        add_common(name.place, arguments, {}, {});
    }

    // KawigiEdit 2.0: answer = new Class().method(arguments); and later desiredAnswer = expected;
    void add_desired(Tokens statement) {
        if (token_at(statement, 1) != "=") return;
        if (statement[0] == "answer") answer_ = statement.subspan(2);
        if (statement[0] != "desiredAnswer" || answer_.empty()) return;
        add_common(answer_[0].place, answer_, answer_, statement.subspan(2));
        answer_ = {};
    }

    void add_common(const char* place, Tokens check, Tokens received, Tokens expected) {
        const Tokens call = variables_.value_of(received).tokens;
        tests_.push_back(test_calling(is_member_call(call) ? call : Tokens(), place));
        tests_.back().expected = variables_.value_of(expected);
        tests_.back().common_check = check;
    }

    void take_number(Tokens tokens) {
        if (tokens.size() == 1 && scan::is_digit(tokens[0].text[0])) tests_.back().number = tokens[0].text;
    }

    Variables variables_;
    std::vector<WrittenTest> tests_;
    std::string_view label_;     // of the last `case`
    std::string_view received_;  // the variable that holds the last test's result, until that is verified
    std::string_view kawigi_method_;
    Tokens answer_;
    bool is_java_ = false;
    std::size_t resumes_at_ = 0;  // the first token after a test that is switched off
};

}  // namespace

bool is_plugin_check(const Token& name) {
    return name == "KawigiEdit_RunTest" || name == "verify_case" || name == "verifyCase";
}

std::vector<WrittenTest> written_tests(const Code& code) {
    return TestFinder().run(code);
}

}  // namespace tckit
