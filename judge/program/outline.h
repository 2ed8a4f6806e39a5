// What a source file shows without being compiled: its classes, their methods and its comments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace tckit {

// How far a method has come, in order. A starter's body only returns an empty value or an unset variable.
enum class Progress : std::uint8_t { Empty, AsStarted, IgnoresArguments, Written };

// A type that the head leaves out is `untyped`. A constructor is named as its class, and returns void.
struct SourceMethod : Method {
    std::size_t line = 0;
    std::size_t defaults = 0;  // how many of its last parameters have one
    bool is_public = true;
    bool is_helper = false;  // other code of its class calls it
    Progress progress = Progress::Written;

    // Whether it takes 1 to 10 of TopCoder's nine types, and returns one.
    bool has_basic_types() const;
};

struct SourceClass {
    std::string name;
    std::vector<SourceMethod> methods = {};
    std::size_t line = 0;
    bool is_helper = false;  // another class names it

    // Without the parameters that have defaults, which no site's signature has.
    Declared declared() const;
};

// With its marks, and with whatever else stands between two pieces of code.
struct Comment {
    std::string text;
    std::size_t line = 0;
};

struct Outline {
    // In order, and only from the part that counts. They are those that no class holds, but for Java's in a
    // class that merely wraps them. Of several with one name, Python has the last.
    std::vector<SourceClass> classes;
    std::vector<SourceMethod> functions;  // outside any class

    std::vector<Comment> comments;  // those that are long enough to be a statement
    const Site* marked = nullptr;   // the site whose tools' markers it has
};

}  // namespace tckit
