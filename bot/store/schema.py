"""The SQL schema. Migration n takes `PRAGMA user_version` from n - 1 to n; a released one never changes."""

# "PNIC": tells our files from other programs'.
APPLICATION_ID = 0x504E4943

MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};

    -- AUTOINCREMENT, because posted buttons hold the id and must never reach a later game.
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        is_main INTEGER NOT NULL,
        last_id INTEGER NOT NULL DEFAULT 0,
        last_entry INTEGER NOT NULL DEFAULT 0,
        document TEXT NOT NULL
    );
    CREATE INDEX games_by_guild ON games (guild_id, is_main);

    CREATE TABLE channels (
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (guild_id, channel_id)
    ) WITHOUT ROWID;

    CREATE INDEX channels_by_game ON channels (game_id);

    CREATE TABLE journal (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        id INTEGER NOT NULL,
        at INTEGER NOT NULL,
        user TEXT,
        command TEXT NOT NULL,
        dice TEXT NOT NULL,
        chance_used INTEGER NOT NULL,
        characters TEXT NOT NULL,
        card TEXT NOT NULL,
        undoable INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE undo_images (
        game_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        document TEXT NOT NULL,
        PRIMARY KEY (game_id, number),
        FOREIGN KEY (game_id, number) REFERENCES journal ON DELETE CASCADE
    );

    -- An import that waits for the GM's word.
    CREATE TABLE uploads (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        id INTEGER NOT NULL,
        document TEXT NOT NULL
    );

    -- Servers that have removed the bot.
    CREATE TABLE departures (guild_id INTEGER PRIMARY KEY, left_at INTEGER NOT NULL);

    -- Each statement sent from Python costs a hop between threads, so the housekeeping is done here.
    CREATE TRIGGER keep_history AFTER INSERT ON journal BEGIN
        INSERT INTO undo_images SELECT id, new.number, document FROM games WHERE id = new.game_id AND new.undoable;
        DELETE FROM undo_images WHERE game_id = new.game_id AND number <= (
            SELECT number FROM undo_images WHERE game_id = new.game_id ORDER BY number DESC LIMIT 1 OFFSET 25
        );
        DELETE FROM journal WHERE game_id = new.game_id AND number <= new.number - 2000;
    END;
    """,
    """
    DROP TRIGGER keep_history;

    -- Raised by each save, so that a game changed by another program is never saved over.
    ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
    CREATE UNIQUE INDEX one_main_game ON games (guild_id) WHERE is_main;

    -- When the game's next reminder is due, for the few that have one.
    ALTER TABLE games ADD COLUMN remind_at INTEGER;
    CREATE INDEX games_to_remind ON games (remind_at) WHERE remind_at IS NOT NULL;

    -- The GMs' telling of an action, where it differs from the table's; and whether the table was told nothing.
    ALTER TABLE journal ADD COLUMN for_gms TEXT;
    ALTER TABLE journal ADD COLUMN secret INTEGER NOT NULL DEFAULT 0;
    -- For each line of the card, the ids of the characters that it is about.
    ALTER TABLE journal ADD COLUMN subjects TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE journal ADD COLUMN dice_by_hand TEXT NOT NULL DEFAULT '[]';
    UPDATE journal SET dice_by_hand = '[' || substr(card, instr(card, ' (rolled by hand)') - 1, 1) || ']'
        WHERE chance_used AND dice = '[]' AND substr(card, instr(card, ' (rolled by hand)') - 4, 4) GLOB 'd6 [1-6]';
    -- The slash command's name, or nothing for a tap.
    ALTER TABLE journal RENAME COLUMN command TO slash;
    UPDATE journal SET slash = CASE WHEN slash LIKE '/%' THEN substr(slash, 2) ELSE '' END;
    """,
    """
    CREATE TABLE recap_history (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        is_whole INTEGER NOT NULL,
        document TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    );
    -- Format 2 kept the recaps inside each document. An undo image has them as they stood before its action.
    REPLACE INTO recap_history
    SELECT game_id, number, 1, json_object(
        'this_session', json(coalesce(json_extract(document, '$.game.recap'), '{}')),
        'last_session', json(json_extract(document, '$.game.last_recap')))
    FROM (
        SELECT game_id, number - 1 AS number, document FROM undo_images
        UNION ALL SELECT id, last_entry, document FROM games)
    WHERE json_valid(document);

    -- What a later tap needs to know of a public card, to draw over it or to show what did not fit on it.
    CREATE TABLE recent_cards (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        entry_id INTEGER NOT NULL,
        document TEXT NOT NULL,
        drawn_over INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game_id, entry_id)
    ) WITHOUT ROWID;

    -- What someone typed, kept for the buttons of a refusal or of a request. A server may have no game yet.
    CREATE TABLE typed (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        game_id INTEGER REFERENCES games ON DELETE CASCADE,
        user TEXT NOT NULL,
        expires INTEGER NOT NULL,
        document TEXT NOT NULL
    );
    CREATE INDEX typed_by_user ON typed (guild_id, user);
    CREATE INDEX typed_by_game ON typed (game_id);
    """,
]
