BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE announcements (
	id INTEGER NOT NULL, 
	author_id BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	stage TEXT NOT NULL, 
	language TEXT, 
	audience INTEGER NOT NULL, 
	sent INTEGER NOT NULL, 
	reached BIGINT NOT NULL, 
	CONSTRAINT pk_announcements PRIMARY KEY (id), 
	CONSTRAINT fk_announcements_author_id FOREIGN KEY(author_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE applied_updates (
	id BIGINT NOT NULL, 
	applied_at DATETIME NOT NULL, 
	CONSTRAINT pk_applied_updates PRIMARY KEY (id)
);
INSERT INTO "applied_updates" VALUES(844838984,'2026-12-23 12:00:01.148478');
INSERT INTO "applied_updates" VALUES(844838985,'2026-12-23 12:00:02.234458');
INSERT INTO "applied_updates" VALUES(844838986,'2026-12-23 12:00:03.305480');
INSERT INTO "applied_updates" VALUES(844838987,'2026-12-23 12:00:04.346175');
INSERT INTO "applied_updates" VALUES(844838988,'2026-12-23 12:00:05.388331');
INSERT INTO "applied_updates" VALUES(844838989,'2026-12-23 12:00:06.406805');
INSERT INTO "applied_updates" VALUES(844838990,'2026-12-23 12:00:07.435157');
INSERT INTO "applied_updates" VALUES(844838991,'2026-12-24 12:00:01.016153');
INSERT INTO "applied_updates" VALUES(844838992,'2026-12-24 12:00:02.053922');
INSERT INTO "applied_updates" VALUES(844838993,'2026-12-24 12:00:03.068944');
INSERT INTO "applied_updates" VALUES(844838994,'2026-12-24 12:00:04.113236');
INSERT INTO "applied_updates" VALUES(844838995,'2026-12-24 12:00:05.158131');
INSERT INTO "applied_updates" VALUES(844838996,'2026-12-24 12:00:06.178097');
INSERT INTO "applied_updates" VALUES(844838997,'2026-12-24 12:00:07.208893');
INSERT INTO "applied_updates" VALUES(844838998,'2026-12-24 12:00:08.498057');
INSERT INTO "applied_updates" VALUES(844838999,'2026-12-24 12:00:09.546648');
INSERT INTO "applied_updates" VALUES(844839000,'2026-12-24 12:00:10.616723');
INSERT INTO "applied_updates" VALUES(844839001,'2026-12-24 12:00:11.663959');
INSERT INTO "applied_updates" VALUES(844839002,'2026-12-24 12:00:12.712798');
INSERT INTO "applied_updates" VALUES(844839003,'2026-12-24 12:00:13.752040');
INSERT INTO "applied_updates" VALUES(844839004,'2026-12-24 12:00:14.829744');
INSERT INTO "applied_updates" VALUES(844839005,'2026-12-24 12:00:15.993061');
INSERT INTO "applied_updates" VALUES(844839006,'2026-12-24 12:00:17.048272');
INSERT INTO "applied_updates" VALUES(844839007,'2026-12-24 12:00:18.087174');
INSERT INTO "applied_updates" VALUES(844839008,'2026-12-25 12:00:01.008469');
INSERT INTO "applied_updates" VALUES(844839009,'2026-12-25 12:00:02.094642');
INSERT INTO "applied_updates" VALUES(844839010,'2026-12-25 12:00:03.176051');
INSERT INTO "applied_updates" VALUES(844839011,'2026-12-25 12:00:04.256127');
INSERT INTO "applied_updates" VALUES(844839012,'2026-12-25 12:00:05.299711');
INSERT INTO "applied_updates" VALUES(844839013,'2026-12-25 12:00:06.329859');
INSERT INTO "applied_updates" VALUES(844839014,'2026-12-25 12:00:07.397011');
INSERT INTO "applied_updates" VALUES(844839015,'2026-12-25 12:00:08.431718');
INSERT INTO "applied_updates" VALUES(844839016,'2026-12-25 12:00:09.461748');
INSERT INTO "applied_updates" VALUES(844839017,'2026-12-25 12:00:10.566227');
INSERT INTO "applied_updates" VALUES(844839018,'2026-12-25 12:00:11.599547');
INSERT INTO "applied_updates" VALUES(844839019,'2026-12-25 12:00:12.639905');
INSERT INTO "applied_updates" VALUES(844839020,'2026-12-25 12:00:13.742644');
INSERT INTO "applied_updates" VALUES(844839021,'2026-12-25 12:00:14.806015');
INSERT INTO "applied_updates" VALUES(844839022,'2026-12-25 12:00:15.865033');
INSERT INTO "applied_updates" VALUES(844839023,'2026-12-25 12:00:16.894325');
INSERT INTO "applied_updates" VALUES(844839024,'2026-12-25 12:00:17.927189');
INSERT INTO "applied_updates" VALUES(844839025,'2026-12-25 12:00:18.970616');
INSERT INTO "applied_updates" VALUES(844839026,'2026-12-25 12:00:20.019754');
INSERT INTO "applied_updates" VALUES(844839027,'2026-12-25 12:00:21.074044');
INSERT INTO "applied_updates" VALUES(844839028,'2026-12-25 12:00:22.130810');
INSERT INTO "applied_updates" VALUES(844839029,'2026-12-25 12:00:23.278154');
INSERT INTO "applied_updates" VALUES(844839030,'2026-12-25 12:00:24.319679');
INSERT INTO "applied_updates" VALUES(844839031,'2026-12-25 12:00:25.351644');
INSERT INTO "applied_updates" VALUES(844839032,'2026-12-25 12:00:26.471752');
INSERT INTO "applied_updates" VALUES(844839033,'2026-12-25 12:00:27.527610');
INSERT INTO "applied_updates" VALUES(844839034,'2026-12-25 12:00:28.556425');
INSERT INTO "applied_updates" VALUES(844839035,'2026-12-25 12:00:29.605530');
INSERT INTO "applied_updates" VALUES(844839036,'2026-12-25 12:00:30.677061');
INSERT INTO "applied_updates" VALUES(844839037,'2026-12-25 12:00:31.724429');
INSERT INTO "applied_updates" VALUES(844839038,'2026-12-25 12:00:32.756126');
INSERT INTO "applied_updates" VALUES(844839039,'2026-12-25 12:00:33.771788');
INSERT INTO "applied_updates" VALUES(844839040,'2026-12-25 12:00:34.806754');
INSERT INTO "applied_updates" VALUES(844839041,'2026-12-25 12:00:35.831515');
INSERT INTO "applied_updates" VALUES(844839042,'2026-12-25 12:00:36.855418');
INSERT INTO "applied_updates" VALUES(844839043,'2026-12-25 12:00:37.900687');
INSERT INTO "applied_updates" VALUES(844839044,'2026-12-25 12:00:38.977953');
INSERT INTO "applied_updates" VALUES(844839045,'2026-12-25 12:00:40.030903');
INSERT INTO "applied_updates" VALUES(844839046,'2026-12-25 12:00:41.062068');
INSERT INTO "applied_updates" VALUES(844839047,'2026-12-25 12:00:42.543613');
INSERT INTO "applied_updates" VALUES(844839048,'2026-12-25 12:00:43.607585');
INSERT INTO "applied_updates" VALUES(844839049,'2026-12-25 12:00:44.766599');
INSERT INTO "applied_updates" VALUES(844839050,'2026-12-25 12:00:45.811816');
INSERT INTO "applied_updates" VALUES(844839051,'2026-12-25 12:00:46.844972');
INSERT INTO "applied_updates" VALUES(844839052,'2026-12-25 12:00:47.892421');
INSERT INTO "applied_updates" VALUES(844839053,'2026-12-25 12:00:48.916133');
INSERT INTO "applied_updates" VALUES(844839054,'2026-12-25 12:00:49.944052');
INSERT INTO "applied_updates" VALUES(844839055,'2026-12-25 12:00:50.967529');
INSERT INTO "applied_updates" VALUES(844839056,'2026-12-25 12:00:51.994461');
INSERT INTO "applied_updates" VALUES(844839057,'2026-12-25 12:00:53.011874');
INSERT INTO "applied_updates" VALUES(844839058,'2026-12-25 12:00:54.038363');
INSERT INTO "applied_updates" VALUES(844839059,'2026-12-25 12:00:55.108529');
INSERT INTO "applied_updates" VALUES(844839060,'2026-12-25 12:00:56.131685');
INSERT INTO "applied_updates" VALUES(844839061,'2026-12-25 12:00:57.150640');
INSERT INTO "applied_updates" VALUES(844839062,'2026-12-25 12:00:58.189954');
INSERT INTO "applied_updates" VALUES(844839063,'2026-12-25 12:00:59.222091');
INSERT INTO "applied_updates" VALUES(844839064,'2026-12-25 12:01:00.252978');
INSERT INTO "applied_updates" VALUES(844839065,'2026-12-25 12:01:01.297320');
INSERT INTO "applied_updates" VALUES(844839066,'2026-12-25 12:01:02.395990');
INSERT INTO "applied_updates" VALUES(844839067,'2026-12-25 12:01:03.553081');
INSERT INTO "applied_updates" VALUES(844839068,'2026-12-25 12:01:04.618764');
INSERT INTO "applied_updates" VALUES(844839069,'2026-12-25 12:01:05.680575');
INSERT INTO "applied_updates" VALUES(844839070,'2026-12-25 12:01:06.726321');
INSERT INTO "applied_updates" VALUES(844839071,'2026-12-25 12:01:07.756576');
INSERT INTO "applied_updates" VALUES(844839072,'2026-12-25 12:01:08.799930');
INSERT INTO "applied_updates" VALUES(844839073,'2026-12-25 12:01:09.879117');
INSERT INTO "applied_updates" VALUES(844839074,'2026-12-25 12:01:10.911068');
INSERT INTO "applied_updates" VALUES(844839075,'2026-12-25 12:01:11.985887');
INSERT INTO "applied_updates" VALUES(844839076,'2026-12-25 12:01:13.029688');
CREATE TABLE awards (
	round_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	points INTEGER NOT NULL, 
	awarded_at DATETIME NOT NULL, 
	CONSTRAINT pk_awards PRIMARY KEY (round_id), 
	CONSTRAINT fk_awards_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_awards_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "awards" VALUES(1934036009824110,2,'2026-12-01',10,'2026-12-25 12:00:14.801010');
INSERT INTO "awards" VALUES(2376057395287343,1,'2026-12-01',75,'2026-12-23 12:00:02.228716');
INSERT INTO "awards" VALUES(2562417386686048,1,'2026-12-01',10,'2026-12-25 12:00:02.090491');
INSERT INTO "awards" VALUES(3503373923492106,1,'2026-12-01',75,'2026-12-24 12:00:07.200637');
INSERT INTO "awards" VALUES(3923069375236932,2,'2026-12-01',10,'2026-12-25 12:00:22.124957');
INSERT INTO "awards" VALUES(4136929864882050,1,'2026-12-01',10,'2026-12-25 12:00:09.459866');
INSERT INTO "awards" VALUES(4205618574832645,2,'2026-12-01',75,'2026-12-24 12:00:14.811839');
INSERT INTO "awards" VALUES(4457893432804926,2,'2026-12-01',75,'2026-12-23 12:00:04.338493');
CREATE TABLE bans (
	player_id BIGINT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (player_id)
);
INSERT INTO "bans" VALUES(2,'2026-12-25 12:00:44.736523');
CREATE TABLE card_changes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	player_id BIGINT, 
	CONSTRAINT fk_card_changes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE census (
	taken_at DATETIME NOT NULL, 
	figures JSON NOT NULL, 
	CONSTRAINT pk_census PRIMARY KEY (taken_at)
);
INSERT INTO "census" VALUES('2026-12-23 12:00:01.089578','{"players":0,"active_today":0,"active_in_7_days":0,"active_in_30_days":0,"reminders":0,"blocked":0,"groups":0,"leagues":0,"audience":{}}');
CREATE TABLE challenges (
	token TEXT NOT NULL, 
	author_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	language TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (token), 
	CONSTRAINT fk_challenges_author_id FOREIGN KEY(author_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES('2859b79dbda6d89a776946e3',3,'plant','en','2026-12-25 12:00:26.465219');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(1,1027228818095963);
INSERT INTO "chats" VALUES(2,264568533497558);
INSERT INTO "chats" VALUES(3,2686317223707300);
INSERT INTO "chats" VALUES(900,3411428485724674);
INSERT INTO "chats" VALUES(-1004000000001,134636405096997);
INSERT INTO "chats" VALUES(12,2024281178021465);
CREATE TABLE counters (
	period TEXT NOT NULL, 
	start DATE NOT NULL, 
	name TEXT NOT NULL, 
	shard INTEGER NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_counters PRIMARY KEY (period, start, name, shard)
);
INSERT INTO "counters" VALUES('day','2026-12-23','active',1,1);
INSERT INTO "counters" VALUES('day','2026-12-23','game:daily',1,1);
INSERT INTO "counters" VALUES('day','2026-12-23','new',1,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',1,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:daily',1,3);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',1,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',1,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:daily',1,3);
INSERT INTO "counters" VALUES('month','2026-12-01','new',1,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',1,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:daily',1,3);
INSERT INTO "counters" VALUES('week','2026-12-21','new',1,1);
INSERT INTO "counters" VALUES('day','2026-12-23','active',2,1);
INSERT INTO "counters" VALUES('day','2026-12-23','game:daily',2,1);
INSERT INTO "counters" VALUES('day','2026-12-23','new',2,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',2,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:daily',2,2);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',2,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',2,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:daily',2,2);
INSERT INTO "counters" VALUES('month','2026-12-01','new',2,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',2,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:daily',2,2);
INSERT INTO "counters" VALUES('week','2026-12-21','new',2,1);
INSERT INTO "counters" VALUES('day','2026-12-23','active',3,1);
INSERT INTO "counters" VALUES('day','2026-12-23','game:daily',3,1);
INSERT INTO "counters" VALUES('day','2026-12-23','new',3,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',3,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:daily',3,2);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',3,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',3,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:daily',3,2);
INSERT INTO "counters" VALUES('month','2026-12-01','new',3,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',3,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:daily',3,2);
INSERT INTO "counters" VALUES('week','2026-12-21','new',3,1);
INSERT INTO "counters" VALUES('day','2026-12-24','active',1,1);
INSERT INTO "counters" VALUES('day','2026-12-24','game:daily',1,1);
INSERT INTO "counters" VALUES('day','2026-12-24','active',2,1);
INSERT INTO "counters" VALUES('day','2026-12-24','game:daily',2,1);
INSERT INTO "counters" VALUES('day','2026-12-24','active',3,1);
INSERT INTO "counters" VALUES('day','2026-12-24','game:daily',3,1);
INSERT INTO "counters" VALUES('day','2026-12-25','active',1,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:wordle',1,3);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:wordle',1,3);
INSERT INTO "counters" VALUES('month','2026-12-01','game:wordle',1,3);
INSERT INTO "counters" VALUES('week','2026-12-21','game:wordle',1,3);
INSERT INTO "counters" VALUES('day','2026-12-25','game:fillword',1,3);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:fillword',1,3);
INSERT INTO "counters" VALUES('month','2026-12-01','game:fillword',1,3);
INSERT INTO "counters" VALUES('week','2026-12-21','game:fillword',1,3);
INSERT INTO "counters" VALUES('day','2026-12-25','active',2,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:wordle',2,2);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:wordle',2,2);
INSERT INTO "counters" VALUES('month','2026-12-01','game:wordle',2,2);
INSERT INTO "counters" VALUES('week','2026-12-21','game:wordle',2,2);
INSERT INTO "counters" VALUES('day','2026-12-25','game:fillword',2,2);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:fillword',2,2);
INSERT INTO "counters" VALUES('month','2026-12-01','game:fillword',2,2);
INSERT INTO "counters" VALUES('week','2026-12-21','game:fillword',2,2);
INSERT INTO "counters" VALUES('day','2026-12-25','active',3,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:challenge',2,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:challenge',2,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:challenge',2,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:challenge',2,1);
INSERT INTO "counters" VALUES('day','2026-12-25','active',4,1);
INSERT INTO "counters" VALUES('day','2026-12-25','new',4,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',4,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',4,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',4,1);
INSERT INTO "counters" VALUES('month','2026-12-01','new',4,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',4,1);
INSERT INTO "counters" VALUES('week','2026-12-21','new',4,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:challenge',1,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:challenge',1,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:challenge',1,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:challenge',1,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:daily',1,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:group',15,2);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:group',15,2);
INSERT INTO "counters" VALUES('month','2026-12-01','game:group',15,2);
INSERT INTO "counters" VALUES('week','2026-12-21','game:group',15,2);
INSERT INTO "counters" VALUES('day','2026-12-25','active',12,1);
INSERT INTO "counters" VALUES('day','2026-12-25','game:archive',12,1);
INSERT INTO "counters" VALUES('day','2026-12-25','new',12,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',12,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:archive',12,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',12,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',12,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:archive',12,1);
INSERT INTO "counters" VALUES('month','2026-12-01','new',12,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',12,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:archive',12,1);
INSERT INTO "counters" VALUES('week','2026-12-21','new',12,1);
CREATE TABLE daily_attempts (
	day DATE NOT NULL, 
	player_id BIGINT NOT NULL, 
	CONSTRAINT pk_daily_attempts PRIMARY KEY (day, player_id)
);
INSERT INTO "daily_attempts" VALUES('2026-12-23',1);
INSERT INTO "daily_attempts" VALUES('2026-12-23',2);
INSERT INTO "daily_attempts" VALUES('2026-12-23',3);
INSERT INTO "daily_attempts" VALUES('2026-12-24',1);
INSERT INTO "daily_attempts" VALUES('2026-12-24',2);
INSERT INTO "daily_attempts" VALUES('2026-12-24',3);
INSERT INTO "daily_attempts" VALUES('2026-12-25',1);
CREATE TABLE "daily_puzzles" (
	language TEXT NOT NULL, 
	day DATE NOT NULL, 
	kind TEXT NOT NULL, 
	state JSON NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_daily_puzzles PRIMARY KEY (language, day), 
	CONSTRAINT uq_daily_puzzles_language_kind_number UNIQUE (language, kind, number)
);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-23','wordle','{"answer":"clerk","guesses":[],"strict":false}',1);
INSERT INTO "daily_puzzles" VALUES('ru','2026-12-23','wordle','{"answer":"вирус","guesses":[],"strict":false}',1);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-24','fillword','{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}',1);
INSERT INTO "daily_puzzles" VALUES('ru','2026-12-24','fillword','{"letters":"шаьлкоифожиньалабглредраеобсцетирзан","paths":[[13,7,6,0,1],[14,8,9,15],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26],[27,28,29,35,34],[33,32,31,30,24,18,12]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"В театре"}',1);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-25','wordle','{"answer":"grove","guesses":[],"strict":false}',2);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-19','wordle','{"answer":"watch","guesses":[],"strict":false}',3);
CREATE TABLE daily_results (
	day DATE NOT NULL, 
	language TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	effort INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_daily_results PRIMARY KEY (day, language, won, effort, shard)
);
INSERT INTO "daily_results" VALUES('2026-12-23','en',1,1,1,1);
INSERT INTO "daily_results" VALUES('2026-12-23','ru',1,1,2,1);
INSERT INTO "daily_results" VALUES('2026-12-23','en',0,0,3,1);
INSERT INTO "daily_results" VALUES('2026-12-24','en',1,0,1,1);
INSERT INTO "daily_results" VALUES('2026-12-24','ru',1,0,2,1);
INSERT INTO "daily_results" VALUES('2026-12-24','en',0,0,3,1);
CREATE TABLE feedback (
	id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	about TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed BOOLEAN NOT NULL, 
	CONSTRAINT pk_feedback PRIMARY KEY (id), 
	CONSTRAINT fk_feedback_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "feedback" VALUES(3144662794906556,12,'anything','','A stored letter','2026-12-25 12:01:11.940288',0);
CREATE TABLE first_visits (
	player_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_first_visits PRIMARY KEY (player_id), 
	CONSTRAINT fk_first_visits_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "first_visits" VALUES(1,'2026-12-23');
INSERT INTO "first_visits" VALUES(2,'2026-12-23');
INSERT INTO "first_visits" VALUES(3,'2026-12-23');
INSERT INTO "first_visits" VALUES(900,'2026-12-25');
INSERT INTO "first_visits" VALUES(12,'2026-12-25');
CREATE TABLE group_awards (
	round_id INTEGER NOT NULL, 
	prize INTEGER NOT NULL, 
	group_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	points INTEGER NOT NULL, 
	awarded_at DATETIME NOT NULL, 
	CONSTRAINT pk_group_awards PRIMARY KEY (round_id, prize), 
	CONSTRAINT fk_group_awards_group_id FOREIGN KEY(group_id, player_id) REFERENCES group_members (group_id, player_id) ON DELETE CASCADE, 
	CONSTRAINT fk_group_awards_round_id FOREIGN KEY(round_id) REFERENCES group_rounds (id) ON DELETE CASCADE
);
INSERT INTO "group_awards" VALUES(2451390918973999,0,-1004000000001,12,'2026-12-01',25,'2026-12-25 12:01:04.614373');
CREATE TABLE group_members (
	group_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	on_card BOOLEAN NOT NULL, 
	tap JSON, 
	CONSTRAINT pk_group_members PRIMARY KEY (group_id, player_id), 
	CONSTRAINT fk_group_members_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_members" VALUES(-1004000000001,11,'Friend 11',1,'{"button":"gc:1:739975","at":1798200066.726232,"changed_screen":false,"toast":"You have joined! Your Daily results will show in this group."}');
INSERT INTO "group_members" VALUES(-1004000000001,12,'Friend 12',0,NULL);
CREATE TABLE group_rounds (
	id INTEGER NOT NULL, 
	group_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	language TEXT NOT NULL, 
	state JSON NOT NULL, 
	seats JSON NOT NULL, 
	asked JSON, 
	started_at DATETIME NOT NULL, 
	moved_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_group_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_group_rounds_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_rounds" VALUES(1458451674994691,-1004000000001,0,'wordle','en','{"answer":"melon","guesses":["crane"],"strict":false,"authors":[0]}','[[11,"Friend 11"]]',NULL,'2026-12-25 12:01:07.746992','2026-12-25 12:01:08.798063',NULL);
INSERT INTO "group_rounds" VALUES(2451390918973999,-1004000000001,0,'wordle','en','{"answer":"plant","guesses":["plant"],"strict":false,"authors":[1]}','[]',NULL,'2026-12-25 12:01:03.501746','2026-12-25 12:01:04.614373','2026-12-25 12:01:04.614373');
CREATE TABLE groups (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	plain_words BOOLEAN NOT NULL, 
	greeted_at DATETIME, 
	post_hour INTEGER, 
	post_topic BIGINT, 
	post_at DATETIME, 
	posted_on DATE, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT uq_groups_chat_id UNIQUE (chat_id)
);
INSERT INTO "groups" VALUES(-1004000000001,-1004000000001,'en',1,NULL,7,NULL,'2026-12-26 07:00:00.000000',NULL);
CREATE TABLE jobs (
	name TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (name)
);
INSERT INTO "jobs" VALUES('census','2026-12-23 12:01:01.084779');
CREATE TABLE "leagues" (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	token TEXT NOT NULL, 
	CONSTRAINT pk_leagues PRIMARY KEY (id), 
	CONSTRAINT uq_leagues_token UNIQUE (token)
);
INSERT INTO "leagues" VALUES(1967015646297120,'Old league','2842df24c111daeba6a90f00');
CREATE TABLE members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	league_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	CONSTRAINT fk_members_league_id FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_league_id_player_id UNIQUE (league_id, player_id)
);
INSERT INTO "members" VALUES(1,1967015646297120,3);
INSERT INTO "members" VALUES(2,1967015646297120,1);
CREATE TABLE name_keys (
	player_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_name_keys PRIMARY KEY (player_id, "key"), 
	CONSTRAINT fk_name_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "name_keys" VALUES(1,'1');
INSERT INTO "name_keys" VALUES(1,'player 1');
INSERT INTO "name_keys" VALUES(2,'2');
INSERT INTO "name_keys" VALUES(2,'игрок 2');
INSERT INTO "name_keys" VALUES(3,'3');
INSERT INTO "name_keys" VALUES(3,'player 3');
INSERT INTO "name_keys" VALUES(900,'player');
INSERT INTO "name_keys" VALUES(12,'friend 12');
INSERT INTO "name_keys" VALUES(12,'12');
CREATE TABLE opt_outs (
	player_id BIGINT NOT NULL, 
	CONSTRAINT pk_opt_outs PRIMARY KEY (player_id), 
	CONSTRAINT fk_opt_outs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE "outbox" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	lane INTEGER NOT NULL, 
	subject TEXT, 
	payload JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME NOT NULL, 
	failures INTEGER NOT NULL, 
	topic BIGINT, 
	message_id BIGINT, 
	holder BIGINT, 
	attachment BLOB, 
	timed_at DATETIME NOT NULL
);
INSERT INTO "outbox" VALUES(104,1,0,NULL,'{"text":"An unsent reply"}','2026-12-25 12:01:13.053442','2026-12-25 12:01:13.053442',0,NULL,NULL,NULL,NULL,'2026-12-25 12:01:13.053442');
INSERT INTO "outbox" VALUES(105,1,0,NULL,'{"job":{"name":"review","language":"en","high_contrast":false,"round":2167457753910554,"words":"en","game":{"answer":"tang","guesses":[],"strict":false},"challenge":false,"timed_out":false}}','2026-12-25 12:01:13.053442','2026-12-25 12:01:13.053442',0,NULL,NULL,NULL,NULL,'2026-12-25 12:01:13.053442');
CREATE TABLE players (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	seen_on DATE NOT NULL, 
	strict BOOLEAN NOT NULL, 
	high_contrast BOOLEAN NOT NULL, 
	anonymous BOOLEAN NOT NULL, 
	unlisted BOOLEAN NOT NULL, 
	focus TEXT, 
	prompt TEXT, 
	solving JSON, 
	remind_at DATETIME, 
	reminded_on DATE, tap JSON, question JSON, invited_to TEXT, zone TEXT, remind_time TIME, reminder_offered_on DATE, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,'Player 1','en','2026-12-25',0,0,0,0,'fillword',NULL,NULL,NULL,NULL,'{"button":"c:2490288895218741:17","at":1798200062.395946,"changed_screen":false,"toast":"R E"}',NULL,NULL,NULL,NULL,'2026-12-23');
INSERT INTO "players" VALUES(2,'Игрок 2','ru','2026-12-25',0,0,0,1,'challenge',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-12-23');
INSERT INTO "players" VALUES(3,'Player 3','en','2026-12-25',1,1,1,0,'daily','solve','{"language":"en","length":5,"rows":[["crane",[0,0,0,0,0]]],"draft":["sloth",[0,0,0,0,0]],"step":767955395,"fixing":null,"refused":[]}','2026-12-25 18:00:00.000000',NULL,'{"button":"s:done:445224198:crane:0","at":1798200043.607551,"changed_screen":true,"toast":""}',NULL,'solve','+00:00','18:00:00.000000','2026-12-23');
INSERT INTO "players" VALUES(900,'Player','en','2026-12-25',0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'Friend 12','en','2026-12-25',0,0,0,0,'archive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE posts (
	chat_id BIGINT NOT NULL, 
	subject TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (chat_id, subject)
);
INSERT INTO "posts" VALUES(1,'round:2376057395287343',1798542813,'2026-12-23 12:00:02.269083');
INSERT INTO "posts" VALUES(2,'round:4457893432804926',1798542813,'2026-12-23 12:00:04.368870');
INSERT INTO "posts" VALUES(3,'round:2014926491941230',1798542814,'2026-12-23 12:00:07.447209');
INSERT INTO "posts" VALUES(1,'round:3503373923492106',1798542825,'2026-12-24 12:00:06.189798');
INSERT INTO "posts" VALUES(2,'round:4205618574832645',1798542825,'2026-12-24 12:00:13.783247');
INSERT INTO "posts" VALUES(3,'round:2886297531251263',1798542816,'2026-12-24 12:00:16.010993');
INSERT INTO "posts" VALUES(1,'round:2562417386686048',1798542831,'2026-12-25 12:00:02.121787');
INSERT INTO "posts" VALUES(1,'round:2167457753910554',1798542836,'2026-12-25 12:00:05.312689');
INSERT INTO "posts" VALUES(1,'round:4136929864882050',1798542842,'2026-12-25 12:00:08.447223');
INSERT INTO "posts" VALUES(1,'round:709518861563785',1798542846,'2026-12-25 12:00:10.589238');
INSERT INTO "posts" VALUES(2,'round:1934036009824110',1798542831,'2026-12-25 12:00:14.841289');
INSERT INTO "posts" VALUES(2,'round:2942159483677771',1798542836,'2026-12-25 12:00:17.945637');
INSERT INTO "posts" VALUES(2,'round:3923069375236932',1798542842,'2026-12-25 12:00:21.104860');
INSERT INTO "posts" VALUES(2,'round:3767266355957393',1798542846,'2026-12-25 12:00:23.297403');
INSERT INTO "posts" VALUES(2,'round:3543940417704239',1798542853,'2026-12-25 12:00:28.567543');
INSERT INTO "posts" VALUES(1,'round:153057981413994',1798542856,'2026-12-25 12:00:46.854042');
INSERT INTO "posts" VALUES(1,'round:1653119104368279',1798542860,'2026-12-25 12:00:48.925684');
INSERT INTO "posts" VALUES(1,'round:2401520507386929',1798542864,'2026-12-25 12:00:50.981262');
INSERT INTO "posts" VALUES(1,'round:2490288895218741',1798542870,'2026-12-25 12:00:55.116423');
INSERT INTO "posts" VALUES(-1004000000001,'round:2451390918973999',1798542818,'2026-12-25 12:01:04.639190');
INSERT INTO "posts" VALUES(-1004000000001,'card:2026-12-25',1798542820,'2026-12-25 12:01:05.693783');
INSERT INTO "posts" VALUES(-1004000000001,'round:1458451674994691',1798542824,'2026-12-25 12:01:08.814231');
INSERT INTO "posts" VALUES(12,'round:4235166490952609',1798542818,'2026-12-25 12:01:10.922826');
CREATE TABLE reservations (
	chat_id BIGINT NOT NULL, 
	holder BIGINT NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_reservations PRIMARY KEY (chat_id)
);
CREATE TABLE returns (
	days INTEGER NOT NULL, 
	joined_on DATE NOT NULL, 
	shard INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_returns PRIMARY KEY (days, joined_on, shard)
);
INSERT INTO "returns" VALUES(1,'2026-12-23',1,1);
INSERT INTO "returns" VALUES(1,'2026-12-23',2,1);
INSERT INTO "returns" VALUES(1,'2026-12-23',3,1);
CREATE TABLE "rounds" (
	id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	slot TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	language TEXT NOT NULL, 
	state JSON NOT NULL, 
	day DATE, 
	challenge TEXT, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	size INTEGER NOT NULL, 
	answer TEXT, 
	won BOOLEAN, 
	effort INTEGER, moved_at DATETIME, told TEXT, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_challenge FOREIGN KEY(challenge) REFERENCES challenges (token) ON DELETE SET NULL, 
	CONSTRAINT uq_rounds_player_id_day_slot UNIQUE (player_id, day, slot)
);
INSERT INTO "rounds" VALUES(153057981413994,1,'challenge','wordle','en','{"answer":"plant","guesses":["aback"],"strict":false}',NULL,'2859b79dbda6d89a776946e3','2026-12-25 12:00:45.798361',NULL,5,'plant',NULL,NULL,'2026-12-25 12:00:46.843498',NULL);
INSERT INTO "rounds" VALUES(709518861563785,1,'fillword','fillword','en','{"letters":"uxealneueoutdbmn","paths":[[3,7,11,10,14,15],[12,8,4,0,1,2],[13,9,5,6]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":null}',NULL,NULL,'2026-12-25 12:00:10.556267','2026-12-25 12:00:12.633409',4,NULL,0,0,'2026-12-25 12:00:12.633409',NULL);
INSERT INTO "rounds" VALUES(1653119104368279,1,'daily','wordle','en','{"answer":"grove","guesses":["aback"],"strict":false}','2026-12-25',NULL,'2026-12-25 12:00:47.879054',NULL,5,'grove',NULL,NULL,'2026-12-25 12:00:48.912470',NULL);
INSERT INTO "rounds" VALUES(1934036009824110,2,'wordle','wordle','ru','{"answer":"факс","guesses":["факс"],"strict":false}',NULL,NULL,'2026-12-25 12:00:13.730490','2026-12-25 12:00:14.801010',4,'факс',1,1,'2026-12-25 12:00:14.801010',NULL);
INSERT INTO "rounds" VALUES(2014926491941230,3,'daily','wordle','en','{"answer":"clerk","guesses":[],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:05.377571','2026-12-23 12:00:07.430225',5,'clerk',0,0,'2026-12-23 12:00:07.430225',NULL);
INSERT INTO "rounds" VALUES(2167457753910554,1,'wordle','wordle','en','{"answer":"tang","guesses":[],"strict":false}',NULL,NULL,'2026-12-25 12:00:03.153784','2026-12-25 12:00:05.293035',4,'tang',0,0,'2026-12-25 12:00:05.293035',NULL);
INSERT INTO "rounds" VALUES(2376057395287343,1,'daily','wordle','en','{"answer":"clerk","guesses":["clerk"],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:01.015704','2026-12-23 12:00:02.228716',5,'clerk',1,1,'2026-12-23 12:00:02.228716',NULL);
INSERT INTO "rounds" VALUES(2401520507386929,1,'wordle','wordle','en','{"answer":"sequel","guesses":["abacus"],"strict":false}',NULL,NULL,'2026-12-25 12:00:49.930215',NULL,6,'sequel',NULL,NULL,'2026-12-25 12:00:50.965221',NULL);
INSERT INTO "rounds" VALUES(2490288895218741,1,'fillword','fillword','en','{"letters":"atniaertsdageidrremkotsar","paths":[[7,6,5,0,1],[14,13,8,9,4,3,2],[16,17,18,23,24,19],[22,21,20,15,10,11,12]],"found":[[7,6,5,0,1]],"extras":[],"hinted":[7],"selection":[16,17],"theme":null}',NULL,NULL,'2026-12-25 12:00:54.021699',NULL,5,NULL,NULL,NULL,'2026-12-25 12:01:02.389734',NULL);
INSERT INTO "rounds" VALUES(2562417386686048,1,'wordle','wordle','en','{"answer":"joke","guesses":["joke"],"strict":false}',NULL,NULL,'2026-12-25 12:00:01.000747','2026-12-25 12:00:02.090491',4,'joke',1,1,'2026-12-25 12:00:02.090491',NULL);
INSERT INTO "rounds" VALUES(2886297531251263,3,'daily','fillword','en','{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}','2026-12-24',NULL,'2026-12-24 12:00:15.975870','2026-12-24 12:00:18.079112',6,'Colors',0,0,'2026-12-24 12:00:18.079112',NULL);
INSERT INTO "rounds" VALUES(2942159483677771,2,'wordle','wordle','ru','{"answer":"гель","guesses":[],"strict":false}',NULL,NULL,'2026-12-25 12:00:15.860013','2026-12-25 12:00:17.919241',4,'гель',0,0,'2026-12-25 12:00:17.919241',NULL);
INSERT INTO "rounds" VALUES(3503373923492106,1,'daily','fillword','en','{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[[17,11,5,4],[16,15,21,27,28],[33,34,35,29,23,22],[7,1,0,6,12,13],[10,9,3,2,8,14,20],[32,26,25,31,30,24,18,19]],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}','2026-12-24',NULL,'2026-12-24 12:00:01.000665','2026-12-24 12:00:07.200637',6,'Colors',1,0,'2026-12-24 12:00:07.200637',NULL);
INSERT INTO "rounds" VALUES(3543940417704239,2,'challenge','wordle','en','{"answer":"plant","guesses":["plant"],"strict":false}',NULL,'2859b79dbda6d89a776946e3','2026-12-25 12:00:27.502282','2026-12-25 12:00:28.549824',5,'plant',1,1,'2026-12-25 12:00:28.549824',NULL);
INSERT INTO "rounds" VALUES(3767266355957393,2,'fillword','fillword','ru','{"letters":"крбргитоалинаккя","paths":[[0,1,5,6,10,14],[2,3,7,11,15],[4,8,9,13,12]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":null}',NULL,NULL,'2026-12-25 12:00:23.273505','2026-12-25 12:00:25.345417',4,NULL,0,0,'2026-12-25 12:00:25.345417',NULL);
INSERT INTO "rounds" VALUES(3923069375236932,2,'fillword','fillword','ru','{"letters":"абланяитккасазяв","paths":[[1,0,4,8,12],[7,3,2,6,5],[11,15,14,13,9,10]],"found":[[1,0,4,8,12],[7,3,2,6,5],[11,15,14,13,9,10]],"extras":[],"hinted":[],"selection":[],"theme":null}',NULL,NULL,'2026-12-25 12:00:18.958293','2026-12-25 12:00:22.124957',4,NULL,1,0,'2026-12-25 12:00:22.124957',NULL);
INSERT INTO "rounds" VALUES(4136929864882050,1,'fillword','fillword','en','{"letters":"awrolkkcntepoegi","paths":[[1,0,4,5],[2,3,7,6,10,9],[11,15,14,13,12,8]],"found":[[1,0,4,5],[11,15,14,13,12,8],[2,3,7,6,10,9]],"extras":[],"hinted":[],"selection":[],"theme":null}',NULL,NULL,'2026-12-25 12:00:06.325872','2026-12-25 12:00:09.459866',4,NULL,1,0,'2026-12-25 12:00:09.459866',NULL);
INSERT INTO "rounds" VALUES(4205618574832645,2,'daily','fillword','ru','{"letters":"шаьлкоифожиньалабглредраеобсцетирзан","paths":[[13,7,6,0,1],[14,8,9,15],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26],[27,28,29,35,34],[33,32,31,30,24,18,12]],"found":[[14,8,9,15],[27,28,29,35,34],[13,7,6,0,1],[33,32,31,30,24,18,12],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26]],"extras":[],"hinted":[],"selection":[],"theme":"В театре"}','2026-12-24',NULL,'2026-12-24 12:00:08.450436','2026-12-24 12:00:14.811839',6,'В театре',1,0,'2026-12-24 12:00:14.811839',NULL);
INSERT INTO "rounds" VALUES(4235166490952609,12,'archive','wordle','en','{"answer":"watch","guesses":["aback"],"strict":false}','2026-12-19',NULL,'2026-12-25 12:01:09.826555',NULL,5,'watch',NULL,NULL,'2026-12-25 12:01:10.909534',NULL);
INSERT INTO "rounds" VALUES(4457893432804926,2,'daily','wordle','ru','{"answer":"вирус","guesses":["вирус"],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:03.282260','2026-12-23 12:00:04.338493',5,'вирус',1,1,'2026-12-23 12:00:04.338493',NULL);
CREATE TABLE score_counts (
	month DATE NOT NULL, 
	daily BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_score_counts PRIMARY KEY (month, daily, points, shard)
);
INSERT INTO "score_counts" VALUES('2026-12-01',0,75,1,0);
INSERT INTO "score_counts" VALUES('2026-12-01',1,75,1,0);
INSERT INTO "score_counts" VALUES('2026-12-01',0,75,2,0);
INSERT INTO "score_counts" VALUES('2026-12-01',1,75,2,0);
INSERT INTO "score_counts" VALUES('2026-12-01',0,150,1,0);
INSERT INTO "score_counts" VALUES('2026-12-01',1,150,1,1);
INSERT INTO "score_counts" VALUES('2026-12-01',0,150,2,0);
INSERT INTO "score_counts" VALUES('2026-12-01',1,150,2,0);
INSERT INTO "score_counts" VALUES('2026-12-01',0,160,1,0);
INSERT INTO "score_counts" VALUES('2026-12-01',0,170,1,1);
INSERT INTO "score_counts" VALUES('2026-12-01',0,160,2,0);
INSERT INTO "score_counts" VALUES('2026-12-01',0,170,2,0);
CREATE TABLE scores (
	player_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	points INTEGER NOT NULL, 
	reached_at DATETIME NOT NULL, daily_points INTEGER DEFAULT '0' NOT NULL, daily_reached_at DATETIME, 
	CONSTRAINT pk_scores PRIMARY KEY (player_id, month), 
	CONSTRAINT fk_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "scores" VALUES(1,'2026-12-01',170,'2026-12-25 12:00:09.459866',150,'2026-12-24 12:00:07.200637');
CREATE TABLE suggestions (
	player_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	CONSTRAINT pk_suggestions PRIMARY KEY (player_id, language, word), 
	CONSTRAINT fk_suggestions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "suggestions" VALUES(1,'en','zzzzzz');
CREATE TABLE unreachable (
	chat_id BIGINT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_unreachable PRIMARY KEY (chat_id)
);
CREATE TABLE used_challenges (
	token TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	CONSTRAINT pk_used_challenges PRIMARY KEY (token, mark), 
	CONSTRAINT fk_used_challenges_token FOREIGN KEY(token) REFERENCES challenges (token) ON DELETE CASCADE
);
CREATE TABLE waiting_updates (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	update_id BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	CONSTRAINT uq_waiting_updates_update_id UNIQUE (update_id)
);
CREATE TABLE wanted_words (
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	players INTEGER NOT NULL, 
	verdict TEXT NOT NULL, 
	CONSTRAINT pk_wanted_words PRIMARY KEY (language, word)
);
INSERT INTO "wanted_words" VALUES('en','zzzzzz',1,'awaited');
CREATE TABLE word_rules (
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	allowed BOOLEAN NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	CONSTRAINT pk_word_rules PRIMARY KEY (language, word)
);
INSERT INTO "word_rules" VALUES('en','qwert',1,0);
CREATE INDEX ix_applied_updates_applied_at ON applied_updates (applied_at);
CREATE INDEX ix_daily_attempts_player_id ON daily_attempts (player_id);
CREATE INDEX ix_players_remind_at ON players (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX ix_posts_posted_at ON posts (posted_at);
CREATE INDEX ix_challenges_author_id_created_at ON challenges (author_id, created_at);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_scores_table ON scores (month, points DESC, reached_at, player_id);
CREATE INDEX ix_rounds_open_dailies ON rounds (day) WHERE ended_at IS NULL AND day IS NOT NULL;
CREATE UNIQUE INDEX uq_rounds_open ON rounds (player_id, slot) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX uq_rounds_challenge ON rounds (challenge, player_id) WHERE challenge IS NOT NULL;
CREATE INDEX ix_outbox_chat_id_id ON outbox (chat_id, id);
CREATE INDEX ix_awards_player_id_month ON awards (player_id, month);
CREATE INDEX ix_scores_daily_table ON scores (month, daily_points DESC, daily_reached_at, player_id) WHERE daily_reached_at IS NOT NULL;
CREATE INDEX ix_groups_post_at ON groups (post_at);
CREATE INDEX ix_group_members_player_id ON group_members (player_id);
CREATE INDEX ix_group_rounds_group_id_started_at ON group_rounds (group_id, started_at);
CREATE UNIQUE INDEX uq_group_rounds_open ON group_rounds (group_id, topic) WHERE ended_at IS NULL;
CREATE INDEX ix_group_awards_group_id_month ON group_awards (group_id, month);
CREATE INDEX ix_unreachable_since ON unreachable (since);
CREATE INDEX ix_feedback_closed_created_at_id ON feedback (closed, created_at, id);
CREATE INDEX ix_feedback_player_id ON feedback (player_id);
CREATE INDEX ix_announcements_author_id ON announcements (author_id);
CREATE INDEX ix_announcements_stage ON announcements (stage);
CREATE INDEX ix_bans_since ON bans (since);
CREATE INDEX ix_suggestions_language_word ON suggestions (language, word);
CREATE INDEX ix_wanted_words_list ON wanted_words (verdict, players DESC, language, word);
CREATE INDEX ix_name_keys_key_player_id ON name_keys ("key", player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',105);
INSERT INTO "sqlite_sequence" VALUES('card_changes',0);
INSERT INTO "sqlite_sequence" VALUES('members',2);
COMMIT;
