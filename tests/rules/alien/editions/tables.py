EDITIONS = ["Evolved", "First edition"]
SHEET = "str 3, agi 2, wits 2, emp 2, resolve 0"
# Scream stands below Seek Cover, and the top row spreads: either could make a chain go round for ever.
HOUSE = """from,name,text,stress,bystander stress,spreads,held,loses turn
1,Steady,All is well.,,,,,
3,Red Alert,=Sirens,1,1,,x,
5,Scream,Loud.,-1,,x,x,x
7,Seek Cover,,,,,x,x
10,Hull Fever,You claw at the hatch.,,,x,x,
"""


def seat(play, rules):
    play(f"/game settings rules:{rules}")
    play(f"/character create name:Ada player:@ana zone:Hold stats:{SHEET}")
    play(f"/character create name:Bo player:@ben zone:Hold stats:{SHEET}")
    play(f"/character create name:Merc kind:npc zone:Hold stats:{SHEET}")
    return play


def use(play, line):
    play(line)
    play("[Use this table]")


def exported(play):
    play("/table export name:panic")
    return play.card.attachment.text
