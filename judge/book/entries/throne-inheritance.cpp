// call: ThroneInheritance
// examples: fc4d
// settles: 33f6 4531 a90e

bool valid(vector<string> calls, vector<vector<Item>> arguments) {
    map<string, bool> lives = {{arguments[0][0].as<string>(), true}};
    for (size_t call = 1; call < calls.size(); ++call) {
        if (arguments[call].empty()) continue;
        const auto person = lives.find(arguments[call][0].as<string>());
        if (person == lives.end()) return false;
        if (calls[call] == "death") {
            person->second = false;
        } else if (!person->second || !lives.emplace(arguments[call][1].as<string>(), true).second) {
            return false;
        }
    }
    return true;
}

void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 1, 100000), reach = magnitude(random, 1, count);
    const vector<int> labels = shuffled(random, from_to(0, count));
    vector<string> living = {name_for(labels[0])};
    Script script(calls, arguments, {Item(living[0])});
    for (int call = 1, asked = 0; call <= count && !living.empty(); ++call) {
        const auto person = living.end() - between(random, 1, min(reach, size_of(living)));
        if (living.size() > 1 && one_in(random, 4)) {
            script.add("death", {Item(*person)});
            swap(*person, living.back());
            living.pop_back();
        } else {
            script.add("birth", {Item(*person), Item(name_for(labels[call]))});
            living.push_back(name_for(labels[call]));
        }
        if (one_in(random, 2 + count / 5) && ++asked < 10) script.add("getInheritanceOrder");
    }
    script.add("getInheritanceOrder");
}

void prove() {
    PROVE(valid({"ThroneInheritance", "birth", "death"},
                {{Item(string("x"))}, {Item(string("x")), Item(string("y"))}, {Item(string("y"))}}));
    PROVE(!valid({"ThroneInheritance", "death", "birth"},
                 {{Item(string("x"))}, {Item(string("x"))}, {Item(string("x")), Item(string("y"))}}));
    PROVE(!valid({"ThroneInheritance", "birth"},
                 {{Item(string("x"))}, {Item(string("x")), Item(string("x"))}}));
    const auto smaller = [](auto& a, auto& b, auto& random, double scale) {
        generate(a, b, random, scale / 2);
    };
    PROVE(always(smaller, valid, vector<string>{"ThroneInheritance", "birth", "death"},
                 vector<vector<Item>>{
                     {Item(string("x"))}, {Item(string("x")), Item(string("y"))}, {Item(string("y"))}}));
}
