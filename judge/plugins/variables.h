// What each variable of a plugin's test code holds, as far as its initialisers show.
#pragma once

#include <optional>
#include <unordered_map>

#include "plugins/tokens.h"

namespace tckit {

// The tokens that give a value. If they are no literal, they are the code that made it unknown.
struct Initialiser {
    Tokens tokens;
    std::optional<std::size_t> length = {};  // if the code says how many elements there are
};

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

}  // namespace tckit
