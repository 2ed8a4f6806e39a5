// The classes that a source declares, and what each could be called with.
#pragma once

#include "plugins/code.h"
#include "problem/problem.h"

namespace tckit {

struct SourceMethod {
    Signature signature;     // only the two names, unless it has types
    bool has_types = false;  // it takes 1 to 10 of TopCoder's types and returns one
    bool is_public = true;
    bool is_helper = false;  // other code of its class calls it
    bool is_empty = false;
    bool ignores_arguments = false;
};

struct SourceClass {
    std::string name;
    std::vector<SourceMethod> methods;
    bool is_helper = false;  // another class names it
};

// Those that no other class holds, in order. A Python method has types if it is annotated.
std::vector<SourceClass> declared_classes(const Code& code);

}  // namespace tckit
