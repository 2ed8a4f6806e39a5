// call: groupThePeople(int[] groupSizes)
// examples: cc39 af78
// settles: 2600

string check(vector<int> sizes, vector<vector<int>> received) {
    if (sorted(flattened(received)) != from_to(0, size_of(sizes) - 1))
        return "it does not have each person once";
    for (const auto& group : received) {
        if (group.empty()) return "a group is empty";
        for (int person : group)
            if (sizes[person] != size_of(group))
                return to_string(person) + " is in a group of the wrong size";
    }
    return "";
}

bool valid(vector<int> sizes) {
    for (const auto& [size, people] : counts(sizes))
        if (people % size != 0) return false;
    return true;
}

void generate(vector<int>& sizes, mt19937_64& random, double) {
    const int n = size_of(sizes), largest = magnitude(random, 1, n);
    sizes.clear();
    while (size_of(sizes) < n) {
        const int size = between(random, 1, min(largest, n - size_of(sizes)));
        sizes.resize(sizes.size() + size, size);
    }
    mix(random, sizes);
}

void prove() {
    PROVE(check({2, 2, 2, 2}, {{3, 0}, {1, 2}}) == "");
    PROVE(check({2, 2, 2, 2}, {{0, 1, 2, 3}}) != "");
    PROVE(valid({2, 1, 2}));
    PROVE(!valid({2, 2, 2}));
    PROVE(always(generate, valid, vector<int>{2, 1, 2}));
}
