// call: smallestSufficientTeam(String[] req_skills, String[][] people)
// examples: 5e22 9ccb
// settles: 5283 b5c2 cca0 fd29

string check(vector<string> skills, vector<vector<string>> people, vector<int> expected,
             vector<int> received) {
    if (!all_between(received, 0, size_of(people) - 1)) return "it names somebody who does not exist";
    set<string> covered;
    for (int person : received) covered.insert(people[person].begin(), people[person].end());
    for (const string& skill : skills)
        if (!covered.count(skill)) return "nobody in it has " + skill;
    return received.size() <= expected.size() ? "" : "a smaller team exists";
}

bool valid(vector<string> skills, vector<vector<string>> people) {
    set<string> offered;
    for (const auto& person : people) offered.insert(person.begin(), person.end());
    return offered == set<string>(skills.begin(), skills.end());
}

void generate(vector<string>& skills, vector<vector<string>>& people, mt19937_64& random, double) {
    const int rarity = between(random, 2, 12);
    for (auto& person : people) person.clear();
    for (const string& skill : skills) {
        const auto* expert = &pick(random, people);
        for (auto& person : people)
            if (&person == expert || one_in(random, rarity)) person.push_back(skill);
    }
    for (auto& person : people) mix(random, person);
}

void prove() {
    PROVE(check({"x", "y"}, {{"x"}, {"y"}, {"y"}}, {0, 1}, {2, 0}) == "");
    PROVE(check({"x", "y"}, {{"x"}, {"y"}, {"y"}}, {0, 1}, {1, 2}) != "");
    PROVE(check({"x", "y"}, {{"x"}, {"y"}, {"y"}}, {0, 1}, {0, 1, 2}) != "");
    PROVE(check({"x", "y"}, {{"x"}, {"y"}, {"y"}}, {0, 1}, {0, 3}) != "");
    PROVE(valid({"x", "y"}, {{"x"}, {}, {"y"}}));
    PROVE(!valid({"x", "y"}, {{"x"}}));
    PROVE(!valid({"x"}, {vector<string>{"x", "z"}}));
    PROVE(always(generate, valid, vector<string>{"x", "y"}, vector<vector<string>>{{"x"}, {}, {"y"}}));
}
