// What a solution must declare, and how a case's values reach it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/site.h"
#include "problem/value.h"

namespace tckit {

// How a value reaches the method. The second and third refer to the case's first list or tree.
enum class Passing : std::uint8_t {
    Plain,
    NodeByValue,  // an int; the method gets the node that has this value
    CycleAt,      // an int that is not passed: the list's tail is tied to that index, unless it is -1
    Withheld,     // it is made, but not passed
    Previous,     // it is what the call before returned
};

struct Parameter {
    std::string name;
    Type type;
    Passing passing = Passing::Plain;
    bool is_read_back = false;  // after the call

    bool operator==(const Parameter&) const = default;
};

struct Kind;

namespace kinds {
extern const Kind plain;  // the result is what is returned; kinds.h has the others
}

// Stands for a type that a Python head leaves out, until the examples settle it. No Signature holds it.
constexpr Type untyped = {Scalar::Void, 1};

struct Method {
    std::string name;
    std::vector<Parameter> params;
    Type returns;
    std::string foreign_type = {};  // as the source spells one that the kit has no values of: Robot&
    bool is_called = false;         // by another method of its class, so it may be only a helper

    bool operator==(const Method&) const = default;
};

// Of the first parameter, method or the like that has this name, or npos.
template <typename Named>
std::size_t position_of(const std::vector<Named>& all, std::string_view name) {
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all[i].name == name) return i;
    return std::string_view::npos;
}

// A class as a source declares it.
struct Declared {
    std::string class_name;
    std::vector<Method> methods;  // the public ones; a constructor is named as the class, and returns void
};

// How messages speak of a method: in the language of the user's file, where that is known.
struct Spelling {
    TypeNamer type_name = name_of;
    std::string declaration = {};  // C++'s if empty

    // A signature is the same in any language.
    bool operator==(const Spelling&) const { return true; }
};

// Every name is a C++ identifier, so it is safe in a path and in generated code.
struct Signature {
    std::string class_name;
    std::string method;             // "" for a design problem
    std::vector<Parameter> params;  // 1 to 10, as a case has them
    Type returns;                   // as declared
    const Site* site = &topcoder;
    const Kind* kind = &kinds::plain;
    std::vector<Method> methods = {};  // a design problem's, after its constructor, which returns void
    Spelling spelling = {};
    std::vector<Method> heads = {};  // what is called, if it does not follow from the above
    int most_calls = 0;              // to a hidden API

    bool operator==(const Signature&) const = default;
    bool is_design() const { return !methods.empty(); }

    // The type of a case's result.
    Type result() const;
};

// What a solution must declare, with the values that are made for it: its one method; or for a run of calls
// its constructor, and then its methods.
std::vector<Method> heads_of(const Signature& signature);

// Without the parameters that are not passed.
Method as_declared(Method head);

// A case is a run of calls: a String[] of their names and a Tuple[] of their arguments. Its result is a
// Tuple.
Signature design_signature(std::string class_name, std::vector<Method> methods, const Site& site);

bool is_identifier(std::string_view word);
bool is_cpp_keyword(std::string_view word);

// The name, with underscores added until no parameter has it.
std::string free_name(const Signature& signature, std::string name);

// "vector<string> board, int k", with `declarator` after each type. A parameter is renamed if C++ or
// its library has taken the name: signed, string, errno.
std::string cpp_parameters(const Signature& signature, const std::string& declarator = "");

// "int visitedPositions(vector<string> board)"
std::string cpp_declaration(const Signature& signature);

// As the signature's spelling has it.
std::string spelled_declaration(const Signature& signature);

}  // namespace tckit
