import pytest

from benchmarks.answers import Answer, auc, elo_forecasts, log_loss
from benchmarks.learner import main
from practice.learning.facts import Fact

HEADER = "learner,a,op,b,choices,correct,ms\n"


def run(tmp_path, text, *options):
    path = tmp_path / "answers.csv"
    path.write_text(text)
    return main([str(path), *options])


def test_a_forecast_uses_only_that_childs_earlier_rows(tmp_path, capsys):
    assert (
        run(tmp_path, HEADER + "a,3,+,4,2,1,900\nb,3,+,4,2,0,\na,3,+,4,2,0,\nb,3,+,4,2,1,\n", "--predictions")
        == 0
    )
    first_a, first_b, second_a, second_b = map(float, capsys.readouterr().out.splitlines())
    assert second_b < first_b == first_a < second_a


def test_losing_to_plain_elo_is_a_miss(tmp_path, capsys):
    assert run(tmp_path, HEADER + "a,1,+,1,0,0,\n") == 1
    assert "plain Elo 0.6931" in capsys.readouterr().out


def test_informed_elo_knows_which_fact_is_harder_and_that_a_choice_can_be_guessed():
    def first_forecast(key, choices, **options):
        return elo_forecasts([Answer("a", Fact.parse(key), choices, True)], **options)[0]

    assert first_forecast("1+1", 0) == first_forecast("8x7", 2) == 0.5
    free = first_forecast("8x7", 0, informed=True)
    assert free < first_forecast("1+1", 0, informed=True)
    assert first_forecast("8x7", 2, informed=True) == pytest.approx(0.25 + 0.74 * free / 0.99)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not name learner"),
        (HEADER, "no answers"),
        (HEADER + "a,3,+,4,2,yes,\n", "line 2: correct"),
        (HEADER + "a,3,+,4,2,1,\na,3,^,4,2,1,\n", "line 3: not a fact"),
        (HEADER + "a,3,+\n", "line 2"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, capsys, text, cause):
    assert run(tmp_path, text, "--predictions") == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


def test_scores_match_values_worked_out_on_paper():
    assert auc([0.9, 0.5, 0.5, 0.1], [True, True, False, False]) == 3.5 / 4
    assert log_loss([0.5, 0.75], [True, False]) == pytest.approx(1.0397, abs=1e-4)
