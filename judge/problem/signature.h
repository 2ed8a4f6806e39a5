// What a solution must declare, and how a case's values reach it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/site.h"
#include "problem/value.h"

namespace tckit {

// How a value of a case reaches the method. All but the first refer to the case's first list or tree.
enum class Passing : std::uint8_t {
    Plain,
    NodeByValue,  // an int; the method gets the node that has this value
    CycleAt,      // an int that is not passed: the list's tail is tied to that index, unless it is -1
    Withheld,     // that list or tree itself, if the method gets only a node of it
};

// As a case has it, which is as the method has it if the passing is plain.
struct Parameter {
    std::string name;
    Type type;
    Passing passing = Passing::Plain;

    bool operator==(const Parameter&) const = default;
};

// What a case's result is made from.
enum class Answer : std::uint8_t {
    Returned,
    FirstArgument,  // after a void method has changed it
    FirstK,         // as many items of the first argument, after the call, as the method returns
    NodeValue,      // the value of the node that is returned
};

// Stands for a type that a Python head leaves out, until the examples settle it. No Signature holds it.
constexpr Type untyped = {Scalar::Void, 1};

struct Method {
    std::string name;
    std::vector<Parameter> params;
    Type returns;
    std::string foreign_type = {};  // as the source spells one that the kit has no values of: Node*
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
    std::vector<Parameter> params;  // 1 to 10
    Type returns;                   // as declared
    const Site* site = &topcoder;
    Answer answer = Answer::Returned;
    std::vector<Method> methods = {};  // a design problem's, after its constructor, which returns void
    Spelling spelling = {};

    bool operator==(const Signature&) const = default;
    bool is_design() const { return !methods.empty(); }

    // The type of a case's result.
    Type result() const;
};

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
