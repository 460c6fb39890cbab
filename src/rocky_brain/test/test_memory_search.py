import pytest

from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory


@pytest.fixture
def memory(tmp_path):
    with Memory(tmp_path) as opened:
        for text in ("I work as a nurse", "李明 is my chess partner", "My bicycle is green"):
            opened.facts.add(text)
        yield opened


def best(search, query):
    return search.find(query)[0].fact.text


def test_words_alone_find_the_third_of_2000_facts(memory):
    with memory.database.change():
        for number in range(2000):
            memory.facts.add(f"Crate {number} is green")
    assert best(Search(memory), "What colour are my bicycles?") == "My bicycle is green"
    assert best(Search(memory), "Who is 李明?") == "李明 is my chess partner"


def test_the_mastered_fact_wins_a_tie(memory):
    memory.facts.promote(memory.facts.promote(3).id)
    memory.facts.add("My bicycle is orange")
    assert best(Search(memory), "my bicycle") == "My bicycle is green"


def test_vectors_find_a_fact_asked_in_other_words(memory, embedder):
    search = Search(memory, embedder)
    assert search.catch_up() == 3
    assert best(search, "What is my job?") == "I work as a nurse"
    assert not search.find("What is the capital of France?")[0].near


def test_vectors_find_a_superseded_fact_only_when_the_past_is_asked_for(memory, embedder):
    memory.facts.supersede(1, by=memory.facts.add("I have retired").id)
    search = Search(memory, embedder)
    search.catch_up()
    assert 1 not in [hit.fact.id for hit in search.find("What was my job?")]
    assert search.find("What was my job?", past=True)[0].fact.id == 1


def test_a_search_follows_what_another_process_changes(memory, embedder, tmp_path):
    search = Search(memory, embedder)
    search.catch_up()
    with Memory(tmp_path) as other:
        other.facts.correct(3, "My dog is a beagle")
        other.forget_facts([1])
        assert best(search, "beagle") == "My dog is a beagle"  # before it is embedded
        Search(other, embedder).catch_up()
    assert best(search, "What pet do I have?") == "My dog is a beagle"
    assert 1 not in [hit.fact.id for hit in search.find("What is my job?")]
