def test_a_player_makes_only_their_own_pc(play):
    play.refuses("ana> /character create name:Nash kind:npc", "Only a GM")
    play.refuses("ana> /character create name:Bo player:@ben", "Only a GM")
    assert "PC" in play("ana> /character create name:Ada")
    play("/character create name:Spare")
    assert (play["Ada"].player, play["Spare"].player) == ("ana", None)


def test_permission_comes_before_any_other_fault(crew):
    crew.refuses("ben> /stress add who:Ada amount:500", "You do not play Ada")
    crew.refuses("ben> /stress set who:Nobody level:500", "Only a GM")


def test_with_two_characters_the_bot_asks_which(crew):
    crew("ana> /character create name:Eve")
    crew.refuses("ana> /stress add", "Which character do you mean?")
    assert {"Ada", "Eve"} <= set(crew.buttons)
    crew.refuses("ben> [Play as Eve]", "no button")
    crew("ana> [Play as Eve]")
    crew("ana> /stress add")
    crew("ana> /character use who:Ada")
    crew("ana> /stress add amount:2")
    assert (crew.stress("Eve"), crew.stress("Ada")) == (1, 2)


def test_an_edit_shows_old_and_new(crew):
    text = crew("ana> /character edit name:ADA resolve:4 stats:str 2")
    assert "Name Ada → ADA" in text
    assert "Resolve 0 → 4" in text
    assert "Strength not set → 2" in text
    crew.refuses("ana> /character edit player:@ben", "Only a GM")
    crew.refuses("ana> /character edit", "Say what to change")


def test_the_away_are_reached_only_by_name(crew):
    crew("ana> /character edit away:True")
    crew("/zone move to:Hall who:everyone")
    assert crew["Ada"].zone != crew["Cy"].zone
    crew("/zone move to:Hall who:Ada")
    assert crew["Ada"].zone == crew["Cy"].zone


def test_a_zone_is_matched_whole(crew):
    assert "La is a new zone" in crew("ana> /zone move to:La")
    assert "new zone" not in crew("ana> /zone move to:LAB")


def test_removing_a_character_takes_their_rolls_along(crew):
    crew("/panic who:Bo")
    crew("/character remove who:Bo")
    assert crew.game.prompts == []
    crew.refuses("ben> [Roll for Bo]", "no longer in the game")


def test_limits(play):
    for number in range(50):
        play(f"/character create name:C{number} zone:Z{number % 25}")
    play.refuses("/character create name:More", "50 characters")
    play.refuses("/zone set name:More", "25 zones")
    play.refuses(f"/stress add who:C1 reason:{'x' * 201}", "200")


def test_naming_the_first_gm_demotes_manage_server(crew):
    crew.refuses("ana> /game gm user:@ana", "Only a GM")
    assert "Manage Server permission no longer" in crew("/game gm user:@ana")
    crew.refuses("/time duration:1", "Only a GM")
    crew("ana> /time duration:1")
    crew("[Add me as GM too]")
    crew("/time duration:1")
    assert "@ana, @gm" in crew("/game gm")
    crew("/game gm user:@ana remove:True")
    crew.refuses("ana> /time duration:1", "Only a GM")


def test_reads(crew):
    crew("/response add response:Shakes who:Ada")
    assert "2 fewer dice on Agility" in crew("ben> /character show who:Ada")
    assert "Catatonic" in crew("ben> /rules topic:panic")
    assert "Tap “Join”" in crew("new> /help")
    assert crew.card.private
    crew("/panic who:Ada")
    assert "Shakes" in crew("ben> /status")
    assert (crew.card.private, crew.pings, crew.buttons[0]) == (False, [], "Roll for Ada")
