// One design problem has a method for each type, which returns what it is given.
#include <random>

#include "verdict/testing.h"

namespace tckit::testing {
namespace {

Value::Integers drawn_nodes(bool is_tree, std::mt19937_64& random) {
    Value::Integers slots;
    for (std::size_t open = 1, left = random() % 12; open > 0 && left > 0; --open, --left) {
        const bool is_missing = is_tree && !slots.empty() && random() % 3 == 0;
        slots.push_back(is_missing ? no_node : static_cast<std::int32_t>(random()));
        open += is_missing ? 0 : is_tree ? 2 : 1;
    }
    while (!slots.empty() && slots.back() == no_node) slots.pop_back();
    return slots;
}

Value drawn_value(Type type, std::mt19937_64& random) {
    static const Words pieces = {"a", " ", "\"", "\\", "\n", "é", "日", "😀", std::string(1, '\0')};
    Value value(type);
    if (type.is_linked() && !type.is_array()) {
        value.integers() = drawn_nodes(type.scalar == Scalar::TreeNode, random);
        return value;
    }
    for (std::size_t left = type.is_array() ? random() % 4 : 1; left > 0; --left) {
        const auto bits = random() % 4 == 0 ? INT64_MAX : static_cast<std::int64_t>(random());
        if (type.is_nested()) {
            value.values().push_back(drawn_value(type.item(), random));
        } else if (type.is_double()) {
            value.doubles().push_back(static_cast<double>(bits) / 7);
        } else if (type.is_text()) {
            std::string& text = value.strings().emplace_back(type.scalar == Scalar::Char ? 1 : 0, bits & 127);
            while (type.scalar == Scalar::String && random() % 3 != 0)
                text += pieces[random() % pieces.size()];
        } else {
            value.integers().push_back(type.scalar == Scalar::Boolean ? bits & 1
                                       : type.scalar == Scalar::Int   ? bits >> 32
                                                                      : bits);
        }
    }
    return value;
}

std::string java_list_name(Type type) {
    static const Words boxes = {"Integer", "Long", "Double", "Character", "String", "Boolean"};
    if (type.is_array()) return "List<" + java_list_name(type.item()) + ">";
    return type.is_linked() ? name_of(type) : boxes[static_cast<std::size_t>(type.scalar)];
}

// Java's odd methods have lists, and its even ones arrays.
std::string echo_source(const std::string& extension, const std::vector<Method>& methods) {
    std::string text = extension == ".py"    ? "class Echo:\n"
                       : extension == ".cpp" ? "struct Echo {\n"
                                             : "class Echo {\n";
    for (std::size_t i = 1; i < methods.size(); ++i) {
        const Type type = methods[i].returns;
        const std::string name = extension == ".cpp" ? cpp_name_of(type)
                                 : i % 2 == 1        ? java_list_name(type)
                                                     : name_of(type);
        text += extension == ".py"
                    ? joined({"    def ", methods[i].name, "(self, x): return x\n"}, "")
                    : joined({name, " ", methods[i].name, "(", name, " x) { return x; }\n"}, "");
    }
    return text + (extension == ".py" ? "" : "};\n");
}

Case echo_case(const std::vector<Method>& methods, const std::function<Value(Type)>& value_of) {
    Case one = {"echo", {Value({Scalar::String, 1}), Value({Scalar::Tuple, 1})}, Value({Scalar::Tuple}), ""};
    for (const Method& method : methods) {
        one.args[0].strings().push_back(method.name);
        Value& arguments = one.args[1].values().emplace_back(Type{Scalar::Tuple});
        if (!method.params.empty()) arguments.values().push_back(value_of(method.returns));
        one.expected->values().push_back(method.params.empty() ? Value({Scalar::Void})
                                                               : arguments.values()[0]);
    }
    return one;
}

// A list of 100,000 nodes, a tree that is a path of as many, and as many numbers.
Value long_value(Type type, std::mt19937_64& random) {
    if (type.is_nested() || !(type.is_linked() || (type.is_array() && type.is_integer())))
        return drawn_value(type, random);
    Value value(type);
    for (std::int64_t i = 0; i < 100000; ++i) {
        if (type.scalar == Scalar::TreeNode && i > 0) value.integers().push_back(no_node);
        value.integers().push_back(i);
    }
    return value;
}

}  // namespace

TEST_CASE("random values of every type make the round trip through all three languages") {
    std::vector<Method> methods = {{"Echo", {}, {Scalar::Void}}};
    for (const Scalar scalar : {Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Char, Scalar::String,
                                Scalar::Boolean, Scalar::ListNode, Scalar::TreeNode})
        for (const int depth : {0, 0, 1, 1, 2, 2, 3, 3}) {
            const Type type = {scalar, static_cast<std::uint8_t>(depth)};
            if (depth < 3 || scalar == Scalar::Int)
                methods.push_back({"echo" + std::to_string(methods.size()), {{"x", type}}, type});
        }
    Problem problem;
    problem.signature = design_signature("Echo", methods, leetcode);
    std::mt19937_64 random(22);
    std::vector<Case> cases = {echo_case(methods, [&](Type type) { return long_value(type, random); })};
    while (cases.size() < 20)
        cases.push_back(echo_case(methods, [&](Type type) { return drawn_value(type, random); }));

    Courtroom court;
    for (const std::string& extension : runnable_extensions("the round trip")) {
        const Trial trial = court.judged(problem, cases, "Echo" + extension, echo_source(extension, methods));
        INFO(extension, " ", account_of(trial));
        REQUIRE(trial.count(Verdict::AC) == cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i)
            CHECK((trial.results[i].received == cases[i].expected));
    }
}

}  // namespace tckit::testing
