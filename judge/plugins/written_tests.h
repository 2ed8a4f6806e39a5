// The tests that editor plugins write as code. Each is a run of initialisers and then a call that checks the
// method, so one reader follows the variables and looks at each such call.
#pragma once

#include <unordered_map>

#include "lexer/code.h"

namespace tckit {

// The tokens that give a value. If they are no literal, they are the code that made it unknown.
struct Initialiser {
    Tokens tokens;
    std::optional<std::size_t> length = {};  // if the code says how many elements there are
};

// What each variable holds, as far as its initialisers show.
class Variables {
public:
    // Takes in one statement, less its semicolon. One that is no initialiser might change any variable
    // that it names, so those become unknown.
    void follow(Tokens statement);

    // Sees through variables, `vector<T>(first, last)` and `new T[]`.
    Initialiser value_of(Tokens expression) const;

    std::optional<Initialiser> named(std::string_view name) const;
    void forget(std::string_view name) { held_.erase(name); }

private:
    bool assign(Tokens part);
    std::optional<Initialiser> range_of(Tokens first, Tokens last) const;

    std::unordered_map<std::string_view, Initialiser> held_;
};

struct WrittenTest {
    const char* place = nullptr;
    std::string_view number = {};
    std::string_view method = {};
    std::vector<Initialiser> args = {};  // none if the call has no known shape
    std::optional<Initialiser> expected = {};

    // Its check, if that has a name that any code might use. It is then a test only of a method that it
    // names.
    Tokens common_check = {};
};

// A function that only a plugin's tests call.
bool is_plugin_check(const Token& name);

std::vector<WrittenTest> written_tests(const Code& code);

}  // namespace tckit
