#include <doctest/doctest.h>

#include "hunt/rules/random.h"
#include "hunt/rules/rule_book.h"
#include "problem/literal_reader.h"
#include "problem/literal_writer.h"

namespace tckit::rules {
namespace {

Value integers_as(Type type, Value::Integers items) {
    Value value(type);
    value.integers() = std::move(items);
    return value;
}

Value values_as(Type type, Value::Values items) {
    Value value(type);
    value.values() = std::move(items);
    return value;
}

Value any_value(Type type, Random& random) {
    Value value(type);
    for (std::size_t left = type.is_array() || type.is_linked() ? random.below(5) : 1; left > 0; --left) {
        if (type.is_nested()) {
            value.values().push_back(any_value(type.item(), random));
        } else if (type.is_text()) {
            value.strings().emplace_back(type.scalar == Scalar::Char ? 1 : random.below(3), 'a');
        } else {
            value.integers().push_back(static_cast<std::int64_t>(random.below(2)));
        }
    }
    return value;
}

Signature taking(std::vector<Parameter> params) {
    return {"Solution", "f", std::move(params), {}, &leetcode};
}

}  // namespace

TEST_CASE("a value of any type comes back from the model as it was") {
    Random random(1);
    for (const Scalar scalar :
         {Scalar::Int, Scalar::Boolean, Scalar::Char, Scalar::String, Scalar::ListNode, Scalar::TreeNode}) {
        for (int round = 0; round < 80; ++round) {
            const Type type = {scalar, static_cast<std::uint8_t>(round % 4)};
            const Signature signature = taking({{"a", type}});
            const Arguments args = {any_value(type, random)};
            CHECK(arguments_from(signature, input_from(plain_formats(signature), args)) == args);
        }
    }
}

TEST_CASE("a tree's nodes are listed from left to right, and any depths make a tree") {
    const Value::Integers levels = {5, no_node, 8, 6, 9, no_node, 7};
    const auto levels_of = [](const Node& all) { return value_of_nodes({Scalar::TreeNode}, all).integers(); };
    Node nodes = nodes_from(integers_as({Scalar::TreeNode}, levels));
    REQUIRE(nodes.items.size() == 5);
    for (std::size_t at = 0; at < 5; ++at) CHECK(nodes.items[at].number == 5 + at);
    CHECK(nodes.items[2].depth == 3);
    CHECK(levels_of(nodes) == levels);
    for (Node& node : nodes.items) node.depth = 0;
    CHECK(levels_of(nodes) == Value::Integers{8, 6, 9, 5, 7});
    nodes.items.resize(100'000);
    for (std::uint32_t at = 0; at < nodes.items.size(); ++at) nodes.items[at].depth = at;
    CHECK(nodes_from(value_of_nodes({Scalar::TreeNode}, nodes)).items.back().depth == 99'999);
}

TEST_CASE("any items make nodes of any class, which the site's notation and the model both give back") {
    Random random(2);
    for (const Scalar scalar :
         {Scalar::GraphNode, Scalar::RandomNode, Scalar::NextNode, Scalar::NaryNode, Scalar::MultilevelNode,
          Scalar::QuadNode, Scalar::CircularList, Scalar::Employee, Scalar::NestedInteger}) {
        for (int round = 0; round < 200; ++round) {
            Node nodes;
            nodes.items.resize(random.below(12));
            for (Node& item : nodes.items) {
                item.number = random.below(5);
                item.depth = static_cast<std::uint32_t>(random.below(round % 2 == 0 ? 4 : 1U << 30));
            }
            const Value value = value_of_nodes({scalar}, nodes);
            const std::string text = literal(value, leetcode);
            CAPTURE(text);
            CHECK(read_literal(text, Type{scalar}, Dialect::Json).value == value);
            // Its depths cannot hold every run of brackets.
            if (scalar != Scalar::NestedInteger)
                CHECK(literal(value_of_nodes({scalar}, nodes_from(value)), leetcode) == text);
        }
    }
}

TEST_CASE("a design is its constructor's arguments and a list of calls") {
    const Type nothing = {Scalar::Void}, tuple = {Scalar::Tuple};
    const Signature signature = design_signature(
        "Box", {{"Box", {{"room", {}}}, nothing}, {"size", {}, {}}, {"put", {{"x", {}}}, nothing}}, leetcode);
    Value names(Type{Scalar::String, 1});
    names.strings() = {"Box", "put", "size"};
    const Arguments args = {
        names, values_as(tuple.array(), {values_as(tuple, {integers_as({}, {3})}),
                                         values_as(tuple, {integers_as({}, {7})}), Value(tuple)})};
    const Input input = input_from(plain_formats(signature), args);
    CHECK(input[0].number == 3);
    CHECK(input[1].items[0].fields[0].is_absent);
    CHECK(input[1].items[0].fields[1].fields[0].number == 7);
    CHECK(arguments_from(signature, input) == args);
}

TEST_CASE("a node that is passed must be in the list, and so must the end of a cycle") {
    const auto allows = [](Passing passing, Value::Integers list, std::int64_t given) {
        const RuleBook book(taking({{"head", {Scalar::ListNode}}, {"p", {}, passing}}));
        const Arguments args = {integers_as({Scalar::ListNode}, std::move(list)), integers_as({}, {given})};
        return book.first_broken(input_from(book.formats, args)) == nullptr;
    };
    CHECK(allows(Passing::NodeByValue, {4, 5}, 5));
    CHECK_FALSE(allows(Passing::NodeByValue, {4, 5}, 6));
    CHECK_FALSE(allows(Passing::NodeByValue, {5, 5}, 5));
    CHECK(allows(Passing::CycleAt, {}, -1));
    CHECK(allows(Passing::CycleAt, {4, 5}, 1));
    CHECK_FALSE(allows(Passing::CycleAt, {4, 5}, 2));
}

}  // namespace tckit::rules
