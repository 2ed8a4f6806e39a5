// call: getImportance(Employee[] employees, int id)
// examples: 64e4 3ad4
// settles: 00eb 90e6 b5e2 c7c3 fc84

// Leaders form a forest: each employee is reached once from those who have none.
bool valid(vector<Employee*> employees, int id) {
    map<int, vector<int>> staff;
    vector<int> led, reached;
    for (const Employee* one : employees) {
        if (one->id < 1 || one->id > 2000 || abs(one->importance) > 100) return false;
        staff[one->id] = one->subordinates;
        led.insert(led.end(), one->subordinates.begin(), one->subordinates.end());
    }
    if (staff.size() != employees.size() || !staff.count(id) || !all_distinct(led)) return false;
    for (const auto& [leader, team] : staff)
        if (!has(led, leader)) reached.push_back(leader);
    for (size_t i = 0; i < reached.size(); ++i) {
        if (!staff.count(reached[i])) return false;
        for (int member : staff[reached[i]]) reached.push_back(member);
    }
    return reached.size() == employees.size();
}

void generate(vector<Employee*>& employees, int& id, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 1, 2000), reach = magnitude(random, 1, count);
    const vector<int> ids = shuffled(random, from_to(1, magnitude(random, count, 2000)));
    employees.clear();
    for (int i = 0; i < count; ++i) {
        Employee* one = employees.emplace_back(new Employee());
        one->id = ids[i];
        one->importance = between(random, -100, 100);
        if (i > 0 && !one_in(random, count + 2))
            employees[between(random, max(0, i - reach), i - 1)]->subordinates.push_back(ids[i]);
    }
    id = ids[magnitude(random, 0, count - 1)];
    mix(random, employees);
}

void prove() {
    Employee first{7, -4, {9}}, second{9, 6, {}};
    PROVE(valid({&first, &second}, 9));
    PROVE(!valid({&first}, 7));
    second.subordinates = {7};
    PROVE(!valid({&first, &second}, 9));
    PROVE(always(generate, valid, vector<Employee*>{}, 0));
}
