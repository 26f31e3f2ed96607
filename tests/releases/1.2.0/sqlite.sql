BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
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
INSERT INTO "applied_updates" VALUES(947617351,'2026-12-20 12:00:02.169715');
INSERT INTO "applied_updates" VALUES(947617352,'2026-12-20 12:00:03.322142');
INSERT INTO "applied_updates" VALUES(947617353,'2026-12-20 12:00:04.385938');
INSERT INTO "applied_updates" VALUES(947617354,'2026-12-20 12:00:05.437248');
INSERT INTO "applied_updates" VALUES(947617355,'2026-12-20 12:00:07.204514');
INSERT INTO "applied_updates" VALUES(947617356,'2026-12-20 12:00:08.342681');
INSERT INTO "applied_updates" VALUES(947617357,'2026-12-20 12:00:09.479714');
INSERT INTO "applied_updates" VALUES(947617358,'2026-12-20 12:00:10.690307');
INSERT INTO "applied_updates" VALUES(947617359,'2026-12-22 12:00:04.256430');
INSERT INTO "applied_updates" VALUES(947617360,'2026-12-22 12:00:05.452420');
INSERT INTO "applied_updates" VALUES(947617361,'2026-12-22 12:00:06.583873');
INSERT INTO "applied_updates" VALUES(947617362,'2026-12-22 12:00:07.647471');
INSERT INTO "applied_updates" VALUES(947617363,'2026-12-22 12:00:08.720911');
INSERT INTO "applied_updates" VALUES(947617364,'2026-12-23 12:00:01.027726');
INSERT INTO "applied_updates" VALUES(947617365,'2026-12-23 12:00:02.099687');
INSERT INTO "applied_updates" VALUES(947617366,'2026-12-23 12:00:03.900927');
INSERT INTO "applied_updates" VALUES(947617367,'2026-12-23 12:00:05.041488');
INSERT INTO "applied_updates" VALUES(947617368,'2026-12-23 12:00:06.093180');
INSERT INTO "applied_updates" VALUES(947617369,'2026-12-23 12:00:07.146370');
INSERT INTO "applied_updates" VALUES(947617370,'2026-12-23 12:00:08.222487');
INSERT INTO "applied_updates" VALUES(947617371,'2026-12-24 12:00:01.158169');
INSERT INTO "applied_updates" VALUES(947617372,'2026-12-24 12:00:02.341647');
INSERT INTO "applied_updates" VALUES(947617373,'2026-12-24 12:00:03.442889');
INSERT INTO "applied_updates" VALUES(947617374,'2026-12-24 12:00:04.507660');
INSERT INTO "applied_updates" VALUES(947617375,'2026-12-24 12:00:05.582867');
INSERT INTO "applied_updates" VALUES(947617376,'2026-12-24 12:00:06.669900');
INSERT INTO "applied_updates" VALUES(947617377,'2026-12-24 12:00:07.775793');
INSERT INTO "applied_updates" VALUES(947617378,'2026-12-24 12:00:09.226482');
INSERT INTO "applied_updates" VALUES(947617379,'2026-12-24 12:00:10.387593');
INSERT INTO "applied_updates" VALUES(947617380,'2026-12-24 12:00:11.433462');
INSERT INTO "applied_updates" VALUES(947617381,'2026-12-24 12:00:12.465433');
INSERT INTO "applied_updates" VALUES(947617382,'2026-12-24 12:00:13.520877');
INSERT INTO "applied_updates" VALUES(947617383,'2026-12-24 12:00:14.558745');
INSERT INTO "applied_updates" VALUES(947617384,'2026-12-24 12:00:15.616556');
INSERT INTO "applied_updates" VALUES(947617385,'2026-12-24 12:00:16.930284');
INSERT INTO "applied_updates" VALUES(947617386,'2026-12-24 12:00:18.004172');
INSERT INTO "applied_updates" VALUES(947617387,'2026-12-24 12:00:19.077037');
INSERT INTO "applied_updates" VALUES(947617388,'2026-12-25 12:00:01.021297');
INSERT INTO "applied_updates" VALUES(947617389,'2026-12-25 12:00:02.151783');
INSERT INTO "applied_updates" VALUES(947617390,'2026-12-25 12:00:03.299093');
INSERT INTO "applied_updates" VALUES(947617391,'2026-12-25 12:00:04.404039');
INSERT INTO "applied_updates" VALUES(947617392,'2026-12-25 12:00:05.501369');
INSERT INTO "applied_updates" VALUES(947617393,'2026-12-25 12:00:06.616185');
INSERT INTO "applied_updates" VALUES(947617394,'2026-12-25 12:00:07.706336');
INSERT INTO "applied_updates" VALUES(947617395,'2026-12-25 12:00:08.764372');
INSERT INTO "applied_updates" VALUES(947617396,'2026-12-25 12:00:09.823522');
INSERT INTO "applied_updates" VALUES(947617397,'2026-12-25 12:00:11.052513');
INSERT INTO "applied_updates" VALUES(947617398,'2026-12-25 12:00:12.102551');
INSERT INTO "applied_updates" VALUES(947617399,'2026-12-25 12:00:13.158647');
INSERT INTO "applied_updates" VALUES(947617400,'2026-12-25 12:00:14.407565');
INSERT INTO "applied_updates" VALUES(947617401,'2026-12-25 12:00:15.547546');
INSERT INTO "applied_updates" VALUES(947617402,'2026-12-25 12:00:16.646303');
INSERT INTO "applied_updates" VALUES(947617403,'2026-12-25 12:00:17.787289');
INSERT INTO "applied_updates" VALUES(947617404,'2026-12-25 12:00:18.843717');
INSERT INTO "applied_updates" VALUES(947617405,'2026-12-25 12:00:19.957942');
INSERT INTO "applied_updates" VALUES(947617406,'2026-12-25 12:00:21.081880');
INSERT INTO "applied_updates" VALUES(947617407,'2026-12-25 12:00:22.114696');
INSERT INTO "applied_updates" VALUES(947617408,'2026-12-25 12:00:23.165339');
INSERT INTO "applied_updates" VALUES(947617409,'2026-12-25 12:00:24.359879');
INSERT INTO "applied_updates" VALUES(947617410,'2026-12-25 12:00:25.389207');
INSERT INTO "applied_updates" VALUES(947617411,'2026-12-25 12:00:26.426821');
INSERT INTO "applied_updates" VALUES(947617412,'2026-12-25 12:00:27.669363');
INSERT INTO "applied_updates" VALUES(947617413,'2026-12-25 12:00:28.744718');
INSERT INTO "applied_updates" VALUES(947617414,'2026-12-25 12:00:29.790881');
INSERT INTO "applied_updates" VALUES(947617415,'2026-12-25 12:00:30.856181');
INSERT INTO "applied_updates" VALUES(947617416,'2026-12-25 12:00:31.915625');
INSERT INTO "applied_updates" VALUES(947617417,'2026-12-25 12:00:32.986644');
INSERT INTO "applied_updates" VALUES(947617418,'2026-12-25 12:00:34.054035');
INSERT INTO "applied_updates" VALUES(947617419,'2026-12-25 12:00:35.093851');
INSERT INTO "applied_updates" VALUES(947617420,'2026-12-25 12:00:36.135110');
INSERT INTO "applied_updates" VALUES(947617421,'2026-12-25 12:00:37.192541');
INSERT INTO "applied_updates" VALUES(947617422,'2026-12-25 12:00:38.254620');
INSERT INTO "applied_updates" VALUES(947617423,'2026-12-25 12:00:39.316566');
INSERT INTO "applied_updates" VALUES(947617424,'2026-12-25 12:00:40.392765');
INSERT INTO "applied_updates" VALUES(947617425,'2026-12-25 12:00:41.455894');
INSERT INTO "applied_updates" VALUES(947617426,'2026-12-25 12:00:42.507198');
INSERT INTO "applied_updates" VALUES(947617427,'2026-12-25 12:00:44.537620');
INSERT INTO "applied_updates" VALUES(947617428,'2026-12-25 12:00:45.565095');
INSERT INTO "applied_updates" VALUES(947617429,'2026-12-25 12:00:46.745808');
INSERT INTO "applied_updates" VALUES(947617430,'2026-12-25 12:00:47.799762');
INSERT INTO "applied_updates" VALUES(947617431,'2026-12-25 12:00:48.858478');
INSERT INTO "applied_updates" VALUES(947617432,'2026-12-25 12:00:49.910643');
INSERT INTO "applied_updates" VALUES(947617433,'2026-12-25 12:00:50.944143');
INSERT INTO "applied_updates" VALUES(947617434,'2026-12-25 12:00:51.995898');
INSERT INTO "applied_updates" VALUES(947617435,'2026-12-25 12:00:53.062869');
INSERT INTO "applied_updates" VALUES(947617436,'2026-12-25 12:00:54.089159');
INSERT INTO "applied_updates" VALUES(947617437,'2026-12-25 12:00:55.123904');
INSERT INTO "applied_updates" VALUES(947617438,'2026-12-25 12:00:56.140326');
INSERT INTO "applied_updates" VALUES(947617439,'2026-12-25 12:00:57.195553');
INSERT INTO "applied_updates" VALUES(947617440,'2026-12-25 12:00:58.232814');
INSERT INTO "applied_updates" VALUES(947617441,'2026-12-25 12:00:59.253490');
INSERT INTO "applied_updates" VALUES(947617442,'2026-12-25 12:01:00.287108');
INSERT INTO "applied_updates" VALUES(947617443,'2026-12-25 12:01:01.339644');
INSERT INTO "applied_updates" VALUES(947617444,'2026-12-25 12:01:02.382044');
INSERT INTO "applied_updates" VALUES(947617445,'2026-12-25 12:01:03.422999');
INSERT INTO "applied_updates" VALUES(947617446,'2026-12-25 12:01:05.075473');
INSERT INTO "applied_updates" VALUES(947617447,'2026-12-25 12:01:06.146506');
INSERT INTO "applied_updates" VALUES(947617448,'2026-12-25 12:01:07.205305');
INSERT INTO "applied_updates" VALUES(947617449,'2026-12-25 12:01:08.284643');
INSERT INTO "applied_updates" VALUES(947617450,'2026-12-25 12:01:09.324086');
INSERT INTO "applied_updates" VALUES(947617451,'2026-12-25 12:01:10.374599');
INSERT INTO "applied_updates" VALUES(947617452,'2026-12-25 12:01:11.510472');
INSERT INTO "applied_updates" VALUES(947617453,'2026-12-25 12:01:12.629297');
INSERT INTO "applied_updates" VALUES(947617454,'2026-12-25 12:01:13.792410');
INSERT INTO "applied_updates" VALUES(947617455,'2026-12-25 12:01:14.968335');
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
INSERT INTO "awards" VALUES(96534874275087,2,'2026-12-01',75,'2026-12-24 12:00:15.596285');
INSERT INTO "awards" VALUES(767191556231400,2,'2026-12-01',10,'2026-12-25 12:00:15.534578');
INSERT INTO "awards" VALUES(1201655116041100,1,'2026-12-01',75,'2026-12-23 12:00:02.081380');
INSERT INTO "awards" VALUES(1739064980902107,1,'2026-12-01',75,'2026-12-24 12:00:07.740370');
INSERT INTO "awards" VALUES(2594925206358860,2,'2026-12-01',10,'2026-12-25 12:00:23.156249');
INSERT INTO "awards" VALUES(2661429054886015,2,'2026-12-01',75,'2026-12-23 12:00:04.996617');
INSERT INTO "awards" VALUES(2714174091553320,1,'2026-12-01',10,'2026-12-25 12:00:09.813735');
INSERT INTO "awards" VALUES(3989194720423340,1,'2026-12-01',10,'2026-12-25 12:00:02.143820');
INSERT INTO "awards" VALUES(4260996683379151,22,'2026-12-01',25,'2026-12-20 12:00:10.641729');
CREATE TABLE bans (
	player_id BIGINT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (player_id)
);
INSERT INTO "bans" VALUES(2,'2026-12-25 12:00:46.690135');
CREATE TABLE card_changes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	circle_id INTEGER NOT NULL, 
	round_id INTEGER, 
	CONSTRAINT fk_card_changes_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_changes_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
CREATE TABLE census (
	taken_at DATETIME NOT NULL, 
	figures JSON NOT NULL, 
	CONSTRAINT pk_census PRIMARY KEY (taken_at)
);
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(22,917084596850334);
INSERT INTO "chats" VALUES(21,311329654560859);
INSERT INTO "chats" VALUES(1,2488808520058548);
INSERT INTO "chats" VALUES(2,1004124756243453);
INSERT INTO "chats" VALUES(3,931283258593599);
INSERT INTO "chats" VALUES(900,356277538032420);
INSERT INTO "chats" VALUES(-1004000000001,2582478816188127);
INSERT INTO "chats" VALUES(12,2234171293468175);
CREATE TABLE circle_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	circle_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	hears_finale BOOLEAN NOT NULL, 
	CONSTRAINT uq_circle_members_circle_id_player_id UNIQUE (circle_id, player_id), 
	CONSTRAINT fk_circle_members_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE
);
INSERT INTO "circle_members" VALUES(1,3254353185877658,21,'2026-12-20 12:00:05.405379',1);
INSERT INTO "circle_members" VALUES(2,3254353185877658,22,'2026-12-20 12:00:08.269426',1);
INSERT INTO "circle_members" VALUES(3,3984833993859252,3,'2026-12-25 12:00:31.882708',1);
INSERT INTO "circle_members" VALUES(4,3984833993859252,1,'2026-12-25 12:00:34.026561',1);
INSERT INTO "circle_members" VALUES(5,-1004000000001,11,'2026-12-25 12:01:08.234514',1);
CREATE TABLE circles (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	token TEXT, 
	group_id BIGINT, 
	open_week DATE NOT NULL, 
	CONSTRAINT pk_circles PRIMARY KEY (id), 
	CONSTRAINT ck_circles_one_way_in CHECK ((token IS NULL) <> (group_id IS NULL)), 
	CONSTRAINT uq_circles_token UNIQUE (token), 
	CONSTRAINT uq_circles_group_id UNIQUE (group_id), 
	CONSTRAINT fk_circles_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "circles" VALUES(-1004000000001,'Group',NULL,-1004000000001,'2026-12-21');
INSERT INTO "circles" VALUES(3254353185877658,'Rivals','b31cb2c5144060d15a0b87af',NULL,'2026-12-21');
INSERT INTO "circles" VALUES(3984833993859252,'Old league','b4c5ec58b517daae17acf5ad',NULL,'2026-12-21');
CREATE TABLE counters (
	period TEXT NOT NULL, 
	start DATE NOT NULL, 
	name TEXT NOT NULL, 
	shard INTEGER NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_counters PRIMARY KEY (period, start, name, shard)
);
INSERT INTO "counters" VALUES('day','2026-12-20','active',6,1);
INSERT INTO "counters" VALUES('day','2026-12-20','new',6,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',6,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',6,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',6,1);
INSERT INTO "counters" VALUES('month','2026-12-01','new',6,1);
INSERT INTO "counters" VALUES('week','2026-12-14','active',6,1);
INSERT INTO "counters" VALUES('week','2026-12-14','new',6,1);
INSERT INTO "counters" VALUES('day','2026-12-20','active',5,1);
INSERT INTO "counters" VALUES('day','2026-12-20','new',5,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','active',5,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','new',5,1);
INSERT INTO "counters" VALUES('month','2026-12-01','active',5,1);
INSERT INTO "counters" VALUES('month','2026-12-01','new',5,1);
INSERT INTO "counters" VALUES('week','2026-12-14','active',5,1);
INSERT INTO "counters" VALUES('week','2026-12-14','new',5,1);
INSERT INTO "counters" VALUES('day','2026-12-20','game:unranked-wordle',6,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:unranked-wordle',6,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:unranked-wordle',6,1);
INSERT INTO "counters" VALUES('week','2026-12-14','game:unranked-wordle',6,1);
INSERT INTO "counters" VALUES('day','2026-12-22','active',5,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',5,1);
INSERT INTO "counters" VALUES('day','2026-12-22','game:duel',5,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:duel',5,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:duel',5,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:duel',5,1);
INSERT INTO "counters" VALUES('day','2026-12-22','active',6,1);
INSERT INTO "counters" VALUES('day','2026-12-22','game:duel',6,1);
INSERT INTO "counters" VALUES('ever','1970-01-01','game:duel',6,1);
INSERT INTO "counters" VALUES('month','2026-12-01','game:duel',6,1);
INSERT INTO "counters" VALUES('week','2026-12-21','active',6,1);
INSERT INTO "counters" VALUES('week','2026-12-21','game:duel',6,1);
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
CREATE TABLE crowns (
	circle_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	week DATE NOT NULL, 
	CONSTRAINT pk_crowns PRIMARY KEY (circle_id, player_id, week), 
	CONSTRAINT fk_crowns_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_crowns_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "crowns" VALUES(3254353185877658,22,'2026-12-14');
CREATE TABLE "daily_attempts" (
	day DATE NOT NULL, 
	player_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_daily_attempts PRIMARY KEY (day, player_id, kind)
);
INSERT INTO "daily_attempts" VALUES('2026-12-20',22,'wordle');
INSERT INTO "daily_attempts" VALUES('2026-12-23',1,'wordle');
INSERT INTO "daily_attempts" VALUES('2026-12-23',2,'wordle');
INSERT INTO "daily_attempts" VALUES('2026-12-23',3,'wordle');
INSERT INTO "daily_attempts" VALUES('2026-12-24',1,'fillword');
INSERT INTO "daily_attempts" VALUES('2026-12-24',2,'fillword');
INSERT INTO "daily_attempts" VALUES('2026-12-24',3,'fillword');
INSERT INTO "daily_attempts" VALUES('2026-12-25',1,'wordle');
CREATE TABLE "daily_puzzles" (
	language TEXT NOT NULL, 
	day DATE NOT NULL, 
	kind TEXT NOT NULL, 
	state JSON NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_daily_puzzles PRIMARY KEY (language, day, kind), 
	CONSTRAINT uq_daily_puzzles_language_kind_number UNIQUE (language, kind, number)
);
INSERT INTO "daily_puzzles" VALUES('es','2026-12-20','wordle','{"answer":"cuero","guesses":[],"strict":false}',1);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-23','wordle','{"answer":"blank","guesses":[],"strict":false}',1);
INSERT INTO "daily_puzzles" VALUES('ru','2026-12-23','wordle','{"answer":"обыск","guesses":[],"strict":false}',1);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-24','fillword','{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}',1);
INSERT INTO "daily_puzzles" VALUES('ru','2026-12-24','fillword','{"letters":"рпросуоакотмводлопбокороолердзиьакте","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"Его нельзя закончить, только прекратить","order":"","theme":"Ремонт","paths":[[1,0,6,12,13,14,8,7],[11,5,4,3,2],[17,16,10,9,15,21,20],[19,18,24,30],[22,23,29,35,34,33,32],[28,27,26,25,31]]}',1);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-25','wordle','{"answer":"knock","guesses":[],"strict":false}',2);
INSERT INTO "daily_puzzles" VALUES('en','2026-12-19','wordle','{"answer":"right","guesses":[],"strict":false}',3);
CREATE TABLE "daily_results" (
	day DATE NOT NULL, 
	language TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	effort INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_daily_results PRIMARY KEY (day, language, kind, won, effort, shard)
);
INSERT INTO "daily_results" VALUES('2026-12-20','es',1,1,6,1,'wordle');
INSERT INTO "daily_results" VALUES('2026-12-23','en',1,1,1,1,'wordle');
INSERT INTO "daily_results" VALUES('2026-12-23','ru',1,1,2,1,'wordle');
INSERT INTO "daily_results" VALUES('2026-12-23','en',0,0,3,1,'wordle');
INSERT INTO "daily_results" VALUES('2026-12-24','en',1,0,1,1,'fillword');
INSERT INTO "daily_results" VALUES('2026-12-24','ru',1,0,2,1,'fillword');
INSERT INTO "daily_results" VALUES('2026-12-24','en',0,0,3,1,'fillword');
CREATE TABLE duel_marks (
	duel TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	CONSTRAINT pk_duel_marks PRIMARY KEY (duel, mark), 
	CONSTRAINT fk_duel_marks_duel FOREIGN KEY(duel) REFERENCES duels (token) ON DELETE CASCADE
);
CREATE TABLE duel_players (
	duel TEXT NOT NULL, 
	player_id BIGINT NOT NULL, 
	seated_at DATETIME, 
	invited BOOLEAN NOT NULL, 
	told BOOLEAN NOT NULL, 
	due_at DATETIME, 
	CONSTRAINT pk_duel_players PRIMARY KEY (duel, player_id), 
	CONSTRAINT fk_duel_players_duel FOREIGN KEY(duel) REFERENCES duels (token) ON DELETE CASCADE, 
	CONSTRAINT fk_duel_players_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "duel_players" VALUES('cd6de13da94de27d7fb528bf',21,'2026-12-22 12:00:06.513547',0,0,NULL);
INSERT INTO "duel_players" VALUES('cd6de13da94de27d7fb528bf',22,'2026-12-22 12:00:08.694174',0,0,NULL);
CREATE TABLE duels (
	token TEXT NOT NULL, 
	language TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	state JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	closes_at DATETIME, 
	setter_id BIGINT, 
	starter_id BIGINT, 
	rematch TEXT, 
	group_id BIGINT, 
	topic BIGINT, 
	due_at DATETIME, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_duels PRIMARY KEY (token), 
	CONSTRAINT fk_duels_setter_id FOREIGN KEY(setter_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_duels_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE SET NULL
);
INSERT INTO "duels" VALUES('cd6de13da94de27d7fb528bf','en','wordle','{"answer":"plant","guesses":[],"strict":false}','2026-12-22 12:00:04.213350','2026-12-29 12:00:04.213350',NULL,21,NULL,NULL,NULL,NULL,4);
INSERT INTO "duels" VALUES('1f14af60273eb9f41cc36606','en','wordle','{"answer":"plant","guesses":[],"strict":false}','2026-12-25 12:00:27.646916',NULL,3,NULL,NULL,NULL,NULL,NULL,0);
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
INSERT INTO "feedback" VALUES(1899520724954622,12,'anything','','A stored letter','2026-12-25 12:01:13.730315',0);
CREATE TABLE finales (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	circle_id INTEGER NOT NULL, 
	week DATE NOT NULL, 
	player_id BIGINT, 
	CONSTRAINT fk_finales_circle_id FOREIGN KEY(circle_id) REFERENCES circles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_finales_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE first_visits (
	player_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_first_visits PRIMARY KEY (player_id), 
	CONSTRAINT fk_first_visits_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "first_visits" VALUES(22,'2026-12-20');
INSERT INTO "first_visits" VALUES(21,'2026-12-20');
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
INSERT INTO "group_awards" VALUES(2041025247361755,0,-1004000000001,12,'2026-12-01',25,'2026-12-25 12:01:06.138548');
CREATE TABLE group_members (
	group_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	tap JSON, 
	CONSTRAINT pk_group_members PRIMARY KEY (group_id, player_id), 
	CONSTRAINT fk_group_members_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_members" VALUES(-1004000000001,11,'Friend 11','{"button":"gc:1:0","at":1798200068.284576,"toast":"You have joined! Your name, daily results and points will show in this group."}');
INSERT INTO "group_members" VALUES(-1004000000001,12,'Friend 12',NULL);
CREATE TABLE group_rounds (
	id INTEGER NOT NULL, 
	group_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	language TEXT NOT NULL, 
	state JSON NOT NULL, 
	seats JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	moved_at DATETIME NOT NULL, 
	ended_at DATETIME, authors JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_group_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_group_rounds_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_rounds" VALUES(2041025247361755,-1004000000001,0,'wordle','en','{"answer":"plant","guesses":["plant"],"strict":false}','[]','2026-12-25 12:01:04.456177','2026-12-25 12:01:06.138548','2026-12-25 12:01:06.138548','[1]');
INSERT INTO "group_rounds" VALUES(3295160353517673,-1004000000001,0,'wordle','en','{"answer":"melon","guesses":["crane"],"strict":false}','[{"player_id":11,"name":"Friend 11","selection":[],"selected_at":1798200070.369607,"nudged":false}]','2026-12-25 12:01:09.315031','2026-12-25 12:01:10.369607',NULL,'[0]');
CREATE TABLE groups (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	plain_words BOOLEAN NOT NULL, 
	greeted_at DATETIME, 
	post_hour INTEGER, 
	post_topic BIGINT, 
	post_at DATETIME, 
	posted_on DATE, confirmation JSON, words TEXT, results BOOLEAN DEFAULT 1 NOT NULL, finale BOOLEAN DEFAULT 1 NOT NULL, post_is_live BOOLEAN DEFAULT 0 NOT NULL, bulletin JSON DEFAULT '[]' NOT NULL, bulletin_at DATETIME, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT uq_groups_chat_id UNIQUE (chat_id)
);
INSERT INTO "groups" VALUES(-1004000000001,-1004000000001,'en',1,NULL,7,NULL,'2026-12-26 07:00:00.000000',NULL,NULL,NULL,1,1,0,'[]',NULL);
CREATE TABLE jobs (
	name TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (name)
);
INSERT INTO "jobs" VALUES('broadcast','2026-12-22 12:00:03.070550');
CREATE TABLE name_keys (
	player_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_name_keys PRIMARY KEY (player_id, "key"), 
	CONSTRAINT fk_name_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "name_keys" VALUES(22,'22');
INSERT INTO "name_keys" VALUES(22,'rival 22');
INSERT INTO "name_keys" VALUES(21,'rival 21');
INSERT INTO "name_keys" VALUES(21,'21');
INSERT INTO "name_keys" VALUES(1,'1');
INSERT INTO "name_keys" VALUES(1,'player 1');
INSERT INTO "name_keys" VALUES(2,'2');
INSERT INTO "name_keys" VALUES(2,'игрок 2');
INSERT INTO "name_keys" VALUES(3,'3');
INSERT INTO "name_keys" VALUES(3,'player 3');
INSERT INTO "name_keys" VALUES(900,'player');
INSERT INTO "name_keys" VALUES(12,'12');
INSERT INTO "name_keys" VALUES(12,'friend 12');
CREATE TABLE new_buttons (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	player_id BIGINT, 
	layout TEXT NOT NULL, 
	shown_at DATETIME NOT NULL
);
INSERT INTO "new_buttons" VALUES(1,22,1798609474,NULL,'@0/2,0/1=c6f0b31a
@1/2,0/2=95a2c5cd
@1/2,1/2=387c0b0
','2026-12-20 12:00:02.207293');
INSERT INTO "new_buttons" VALUES(2,22,1798609476,NULL,'@0/4,0/2=57120679
@0/4,1/2=c19ad98
@1/4,0/2=ec07c0cb
@1/4,1/2=dd56b36b
@2/4,0/2=484b2ac5
@3/4,0/2=820e62e9
@3/4,1/2=6a57c7b1
','2026-12-20 12:00:03.344089');
INSERT INTO "new_buttons" VALUES(3,21,1798609474,NULL,'@0/1,0/1=dd56b36b
','2026-12-20 12:00:04.393248');
INSERT INTO "new_buttons" VALUES(4,21,1798609476,NULL,'@0/5,0/2=7eea41b3
@0/5,1/2=16526da2
@1/5,0/1=88e29406
@2/5,0/1=8d3f349e
@3/5,0/2=4d298257
@3/5,1/2=3c774419
@4/5,0/2=f45787da
@4/5,1/2=dd56b36b
','2026-12-20 12:00:05.449578');
INSERT INTO "new_buttons" VALUES(5,22,1798609478,NULL,'@0/1,0/2=3dbd0c65
@0/1,1/2=387c0b0
','2026-12-20 12:00:07.223275');
INSERT INTO "new_buttons" VALUES(6,22,1798609479,NULL,'@0/4,0/2=7eea41b3
@0/4,1/2=16526da2
@1/4,0/1=88e29406
@2/4,0/1=8d3f349e
@3/4,0/2=f45787da
@3/4,1/2=dd56b36b
','2026-12-20 12:00:08.375010');
INSERT INTO "new_buttons" VALUES(7,22,1798609481,NULL,'@1/2,0/3=7dc16d19
@1/2,1/3=bb984cf1
@1/2,2/3=387c0b0
','2026-12-20 12:00:09.551299');
INSERT INTO "new_buttons" VALUES(8,22,1798609483,NULL,'@0/5,0/1=c6f0b31a
@1/5,0/1=57120679
@2/5,1/2=1dc868a3
@3/5,0/2=8fabab2f
@3/5,1/2=387c0b0
@4/5,0/1=beffbfae
','2026-12-20 12:00:10.734993');
INSERT INTO "new_buttons" VALUES(9,22,1798609484,NULL,'@0/2,0/1=b6d5e947
@1/2,0/1=f686c764
','2026-12-22 12:00:03.170962');
INSERT INTO "new_buttons" VALUES(10,21,1798609479,NULL,'@1/2,0/2=ac558f64
@1/2,1/2=387c0b0
','2026-12-22 12:00:04.306748');
INSERT INTO "new_buttons" VALUES(11,21,1798609481,NULL,'@1/2,0/3=e11fcbfe
@1/2,1/3=b4e791c4
@1/2,2/3=387c0b0
','2026-12-22 12:00:05.466769');
INSERT INTO "new_buttons" VALUES(12,21,1798609483,NULL,'@1/3,1/2=5894a461
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
','2026-12-22 12:00:06.597006');
INSERT INTO "new_buttons" VALUES(13,22,1798609486,NULL,'@1/2,0/3=7982e49b
@1/2,1/3=bfdbc573
@1/2,2/3=387c0b0
','2026-12-22 12:00:07.670789');
INSERT INTO "new_buttons" VALUES(14,22,1798609488,NULL,'@1/2,0/3=7982e49b
@1/2,1/3=bfdbc573
@1/2,2/3=387c0b0
','2026-12-22 12:00:08.736780');
INSERT INTO "new_buttons" VALUES(15,1,1798609478,NULL,'@1/2,0/3=9693298e
@1/2,1/3=50ca0866
@1/2,2/3=387c0b0
','2026-12-23 12:00:01.051875');
INSERT INTO "new_buttons" VALUES(16,1,1798609480,NULL,'@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=f69a2c34
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=57d3abe9
','2026-12-23 12:00:02.131625');
INSERT INTO "new_buttons" VALUES(17,2,1798609478,NULL,'@1/2,0/3=cab02b87
@1/2,1/3=ce90a6f
@1/2,2/3=387c0b0
','2026-12-23 12:00:03.916797');
INSERT INTO "new_buttons" VALUES(18,2,1798609480,NULL,'@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=aab92e3d
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=c85383ca
','2026-12-23 12:00:05.065458');
INSERT INTO "new_buttons" VALUES(19,3,1798609478,NULL,'@1/2,0/3=52cbe06a
@1/2,1/3=733ba50
@1/2,2/3=387c0b0
','2026-12-23 12:00:06.101999');
INSERT INTO "new_buttons" VALUES(20,3,1798609480,NULL,'@0/1,0/2=20746136
@0/1,1/2=577351a0
','2026-12-23 12:00:07.169735');
INSERT INTO "new_buttons" VALUES(21,3,1798609481,NULL,'@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=33ffe39d
','2026-12-23 12:00:08.237203');
INSERT INTO "new_buttons" VALUES(22,1,1798609482,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:01.192538');
INSERT INTO "new_buttons" VALUES(23,1,1798609484,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:02.384406');
INSERT INTO "new_buttons" VALUES(24,1,1798609486,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:03.461822');
INSERT INTO "new_buttons" VALUES(25,1,1798609488,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:04.530147');
INSERT INTO "new_buttons" VALUES(26,1,1798609490,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:05.616107');
INSERT INTO "new_buttons" VALUES(27,1,1798609492,NULL,'@0/9,0/6=84381d5
@0/9,1/6=7f44b143
@0/9,2/6=e64de0f9
@0/9,3/6=914ad06f
@0/9,4/6=f2e45cc
@0/9,5/6=7829755a
@1/9,0/6=e12024e0
@1/9,1/6=96271476
@1/9,2/6=69809e7
@1/9,3/6=719f3971
@1/9,4/6=1b718bba
@1/9,5/6=6c76bb2c
@2/9,0/6=f57fea96
@2/9,1/6=8278da00
@2/9,2/6=1c1c4fa3
@2/9,3/6=6b1b7f35
@2/9,4/6=f2122e8f
@2/9,5/6=85151e19
@3/9,0/6=15aa0388
@3/9,1/6=62ad331e
@3/9,2/6=305cd879
@3/9,3/6=475be8ef
@3/9,4/6=de52b955
@3/9,5/6=a95589c3
@4/9,0/6=37311c60
@4/9,1/6=40362cf6
@4/9,2/6=d93f7d4c
@4/9,3/6=ae384dda
@4/9,4/6=3e87504b
@4/9,5/6=498060dd
@5/9,0/6=2947e938
@5/9,1/6=5e40d9ae
@5/9,2/6=c7498814
@5/9,3/6=b04eb882
@5/9,4/6=2e2a2d21
@5/9,5/6=592d1db7
@6/9,0/2=44530f05
@6/9,1/2=f4be49ba
@7/9,0/2=2f7ef279
@8/9,0/3=83728820
@8/9,1/3=452ba9c8
@8/9,2/3=387c0b0
','2026-12-24 12:00:06.693589');
INSERT INTO "new_buttons" VALUES(28,1,1798609492,NULL,'@0/6,0/6=84381d5
@0/6,1/6=7f44b143
@0/6,2/6=e64de0f9
@0/6,3/6=914ad06f
@0/6,4/6=f2e45cc
@0/6,5/6=7829755a
@1/6,0/6=e12024e0
@1/6,1/6=96271476
@1/6,2/6=69809e7
@1/6,3/6=719f3971
@1/6,4/6=1b718bba
@1/6,5/6=6c76bb2c
@2/6,0/6=f57fea96
@2/6,1/6=8278da00
@2/6,2/6=1c1c4fa3
@2/6,3/6=6b1b7f35
@2/6,4/6=f2122e8f
@2/6,5/6=85151e19
@3/6,0/6=15aa0388
@3/6,1/6=62ad331e
@3/6,2/6=305cd879
@3/6,3/6=475be8ef
@3/6,4/6=de52b955
@3/6,5/6=a95589c3
@4/6,0/6=37311c60
@4/6,1/6=40362cf6
@4/6,2/6=d93f7d4c
@4/6,3/6=ae384dda
@4/6,4/6=3e87504b
@4/6,5/6=498060dd
@5/6,0/6=2947e938
@5/6,1/6=5e40d9ae
@5/6,2/6=c7498814
@5/6,3/6=b04eb882
@5/6,4/6=2e2a2d21
@5/6,5/6=592d1db7
','2026-12-24 12:00:07.826945');
INSERT INTO "new_buttons" VALUES(29,1,1798609494,NULL,'@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=e42484d0
','2026-12-24 12:00:08.029918');
INSERT INTO "new_buttons" VALUES(30,2,1798609482,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:09.254850');
INSERT INTO "new_buttons" VALUES(31,2,1798609484,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:10.404975');
INSERT INTO "new_buttons" VALUES(32,2,1798609486,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:11.447205');
INSERT INTO "new_buttons" VALUES(33,2,1798609488,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:12.488520');
INSERT INTO "new_buttons" VALUES(34,2,1798609490,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:13.534460');
INSERT INTO "new_buttons" VALUES(35,2,1798609492,NULL,'@0/9,0/6=275b8f0
@0/9,1/6=75728866
@0/9,2/6=ec7bd9dc
@0/9,3/6=9b7ce94a
@0/9,4/6=5187ce9
@0/9,5/6=721f4c7f
@1/9,0/6=eb161dc5
@1/9,1/6=9c112d53
@1/9,2/6=cae30c2
@1/9,3/6=7ba90054
@1/9,4/6=507f69c4
@1/9,5/6=27785952
@2/9,0/6=be7108e8
@2/9,1/6=c976387e
@2/9,2/6=5712addd
@2/9,3/6=20159d4b
@2/9,4/6=b91cccf1
@2/9,5/6=ce1bfc67
@3/9,0/6=5ea4e1f6
@3/9,1/6=29a3d160
@3/9,2/6=7b523a07
@3/9,3/6=c550a91
@3/9,4/6=955c5b2b
@3/9,5/6=e25b6bbd
@4/9,0/6=7c3ffe1e
@4/9,1/6=b38ce88
@4/9,2/6=92319f32
@4/9,3/6=e536afa4
@4/9,4/6=7589b235
@4/9,5/6=28e82a3
@5/9,0/6=62490b46
@5/9,1/6=154e3bd0
@5/9,2/6=8c476a6a
@5/9,3/6=fb405afc
@5/9,4/6=6524cf5f
@5/9,5/6=1223ffc9
@6/9,0/2=a8ed3646
@6/9,1/2=aee59b23
@7/9,0/2=85751456
@8/9,0/3=3e5a1693
@8/9,1/3=c3260324
@8/9,2/3=387c0b0
','2026-12-24 12:00:14.573409');
INSERT INTO "new_buttons" VALUES(36,2,1798609492,NULL,'@0/6,0/6=275b8f0
@0/6,1/6=75728866
@0/6,2/6=ec7bd9dc
@0/6,3/6=9b7ce94a
@0/6,4/6=5187ce9
@0/6,5/6=721f4c7f
@1/6,0/6=eb161dc5
@1/6,1/6=9c112d53
@1/6,2/6=cae30c2
@1/6,3/6=7ba90054
@1/6,4/6=507f69c4
@1/6,5/6=27785952
@2/6,0/6=be7108e8
@2/6,1/6=c976387e
@2/6,2/6=5712addd
@2/6,3/6=20159d4b
@2/6,4/6=b91cccf1
@2/6,5/6=ce1bfc67
@3/6,0/6=5ea4e1f6
@3/6,1/6=29a3d160
@3/6,2/6=7b523a07
@3/6,3/6=c550a91
@3/6,4/6=955c5b2b
@3/6,5/6=e25b6bbd
@4/6,0/6=7c3ffe1e
@4/6,1/6=b38ce88
@4/6,2/6=92319f32
@4/6,3/6=e536afa4
@4/6,4/6=7589b235
@4/6,5/6=28e82a3
@5/6,0/6=62490b46
@5/6,1/6=154e3bd0
@5/6,2/6=8c476a6a
@5/6,3/6=fb405afc
@5/6,4/6=6524cf5f
@5/6,5/6=1223ffc9
','2026-12-24 12:00:15.649869');
INSERT INTO "new_buttons" VALUES(37,2,1798609494,NULL,'@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=d34e72fa
','2026-12-24 12:00:15.843463');
INSERT INTO "new_buttons" VALUES(38,3,1798609483,NULL,'@0/9,0/6=49c6c95a
@0/9,1/6=3ec1f9cc
@0/9,2/6=a7c8a876
@0/9,3/6=d0cf98e0
@0/9,4/6=4eab0d43
@0/9,5/6=39ac3dd5
@1/9,0/6=a0a56c6f
@1/9,1/6=d7a25cf9
@1/9,2/6=471d4168
@1/9,3/6=301a71fe
@1/9,4/6=66379043
@1/9,5/6=1130a0d5
@2/9,0/6=8839f16f
@2/9,1/6=ff3ec1f9
@2/9,2/6=615a545a
@2/9,3/6=165d64cc
@2/9,4/6=8f543576
@2/9,5/6=f85305e0
@3/9,0/6=68ec1871
@3/9,1/6=1feb28e7
@3/9,2/6=4d1ac380
@3/9,3/6=3a1df316
@3/9,4/6=a314a2ac
@3/9,5/6=d413923a
@4/9,0/6=4a770799
@4/9,1/6=3d70370f
@4/9,2/6=a47966b5
@4/9,3/6=d37e5623
@4/9,4/6=43c14bb2
@4/9,5/6=34c67b24
@5/9,0/6=5401f2c1
@5/9,1/6=2306c257
@5/9,2/6=ba0f93ed
@5/9,3/6=cd08a37b
@5/9,4/6=536c36d8
@5/9,5/6=246b064e
@6/9,0/2=c8aa69d1
@6/9,1/2=78472f6e
@7/9,0/2=6efbbaf6
@8/9,0/3=f8beef4
@8/9,1/3=c9d2cf1c
@8/9,2/3=387c0b0
','2026-12-24 12:00:16.967470');
INSERT INTO "new_buttons" VALUES(39,3,1798609485,NULL,'@0/1,0/2=207d0c1e
@0/1,1/2=577a3c88
','2026-12-24 12:00:18.021249');
INSERT INTO "new_buttons" VALUES(40,3,1798609483,NULL,'@0/6,0/6=49c6c95a
@0/6,1/6=3ec1f9cc
@0/6,2/6=a7c8a876
@0/6,3/6=d0cf98e0
@0/6,4/6=4eab0d43
@0/6,5/6=39ac3dd5
@1/6,0/6=a0a56c6f
@1/6,1/6=d7a25cf9
@1/6,2/6=471d4168
@1/6,3/6=301a71fe
@1/6,4/6=66379043
@1/6,5/6=1130a0d5
@2/6,0/6=8839f16f
@2/6,1/6=ff3ec1f9
@2/6,2/6=615a545a
@2/6,3/6=165d64cc
@2/6,4/6=8f543576
@2/6,5/6=f85305e0
@3/6,0/6=68ec1871
@3/6,1/6=1feb28e7
@3/6,2/6=4d1ac380
@3/6,3/6=3a1df316
@3/6,4/6=a314a2ac
@3/6,5/6=d413923a
@4/6,0/6=4a770799
@4/6,1/6=3d70370f
@4/6,2/6=a47966b5
@4/6,3/6=d37e5623
@4/6,4/6=43c14bb2
@4/6,5/6=34c67b24
@5/6,0/6=5401f2c1
@5/6,1/6=2306c257
@5/6,2/6=ba0f93ed
@5/6,3/6=cd08a37b
@5/6,4/6=536c36d8
@5/6,5/6=246b064e
','2026-12-24 12:00:19.103702');
INSERT INTO "new_buttons" VALUES(41,3,1798609486,NULL,'@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=99629f29
','2026-12-24 12:00:19.244196');
INSERT INTO "new_buttons" VALUES(42,1,1798609496,NULL,'@1/2,0/3=70a8523a
@1/2,1/3=b6f173d2
@1/2,2/3=387c0b0
','2026-12-25 12:00:01.073495');
INSERT INTO "new_buttons" VALUES(43,1,1798609498,NULL,'@0/4,0/1=5af8d6b
@1/4,1/2=10a15780
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=e844b4da
','2026-12-25 12:00:02.193193');
INSERT INTO "new_buttons" VALUES(44,1,1798609500,NULL,'@1/2,0/3=24ecf8f8
@1/2,1/3=e2b5d910
@1/2,2/3=387c0b0
','2026-12-25 12:00:03.335714');
INSERT INTO "new_buttons" VALUES(45,1,1798609502,NULL,'@0/1,0/2=955eb9bd
@0/1,1/2=e259892b
','2026-12-25 12:00:04.427634');
INSERT INTO "new_buttons" VALUES(46,1,1798609503,NULL,'@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=5f36274a
','2026-12-25 12:00:05.532169');
INSERT INTO "new_buttons" VALUES(47,1,1798609505,NULL,'@0/7,0/4=414b16f0
@0/7,1/4=364c2666
@0/7,2/4=af4577dc
@0/7,3/4=d842474a
@1/7,0/4=4626d2e9
@1/7,1/4=3121e27f
@1/7,2/4=a828b3c5
@1/7,3/4=df2f8353
@2/7,0/4=4f909ec2
@2/7,1/4=3897ae54
@2/7,2/4=503c576a
@2/7,3/4=273b67fc
@3/7,0/4=be323646
@3/7,1/4=c93506d0
@3/7,2/4=57519373
@3/7,3/4=2056a3e5
@4/7,0/2=ffc43adb
@4/7,1/2=4f297c64
@5/7,0/2=6676655c
@6/7,0/3=38e5bdfe
@6/7,1/3=febc9c16
@6/7,2/3=387c0b0
','2026-12-25 12:00:06.648380');
INSERT INTO "new_buttons" VALUES(48,1,1798609507,NULL,'@0/7,0/4=414b16f0
@0/7,1/4=364c2666
@0/7,2/4=af4577dc
@0/7,3/4=d842474a
@1/7,0/4=4626d2e9
@1/7,1/4=3121e27f
@1/7,2/4=a828b3c5
@1/7,3/4=df2f8353
@2/7,0/4=4f909ec2
@2/7,1/4=3897ae54
@2/7,2/4=503c576a
@2/7,3/4=273b67fc
@3/7,0/4=be323646
@3/7,1/4=c93506d0
@3/7,2/4=57519373
@3/7,3/4=2056a3e5
@4/7,0/2=ffc43adb
@4/7,1/2=4f297c64
@5/7,0/2=6676655c
@6/7,0/3=38e5bdfe
@6/7,1/3=febc9c16
@6/7,2/3=387c0b0
','2026-12-25 12:00:07.720279');
INSERT INTO "new_buttons" VALUES(49,1,1798609509,NULL,'@0/7,0/4=414b16f0
@0/7,1/4=364c2666
@0/7,2/4=af4577dc
@0/7,3/4=d842474a
@1/7,0/4=4626d2e9
@1/7,1/4=3121e27f
@1/7,2/4=a828b3c5
@1/7,3/4=df2f8353
@2/7,0/4=4f909ec2
@2/7,1/4=3897ae54
@2/7,2/4=503c576a
@2/7,3/4=273b67fc
@3/7,0/4=be323646
@3/7,1/4=c93506d0
@3/7,2/4=57519373
@3/7,3/4=2056a3e5
@4/7,0/2=ffc43adb
@4/7,1/2=4f297c64
@5/7,0/2=6676655c
@6/7,0/3=38e5bdfe
@6/7,1/3=febc9c16
@6/7,2/3=387c0b0
','2026-12-25 12:00:08.788780');
INSERT INTO "new_buttons" VALUES(50,1,1798609509,NULL,'@0/4,0/4=414b16f0
@0/4,1/4=364c2666
@0/4,2/4=af4577dc
@0/4,3/4=d842474a
@1/4,0/4=4626d2e9
@1/4,1/4=3121e27f
@1/4,2/4=a828b3c5
@1/4,3/4=df2f8353
@2/4,0/4=4f909ec2
@2/4,1/4=3897ae54
@2/4,2/4=503c576a
@2/4,3/4=273b67fc
@3/4,0/4=be323646
@3/4,1/4=c93506d0
@3/4,2/4=57519373
@3/4,3/4=2056a3e5
','2026-12-25 12:00:09.843675');
INSERT INTO "new_buttons" VALUES(51,1,1798609511,NULL,'@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=af695800
','2026-12-25 12:00:10.011109');
INSERT INTO "new_buttons" VALUES(52,1,1798609513,NULL,'@0/7,0/4=2f4c674d
@0/7,1/4=584b57db
@0/7,2/4=c1420661
@0/7,3/4=b64536f7
@1/7,0/4=2821a354
@1/7,1/4=5f2693c2
@1/7,2/4=c62fc278
@1/7,3/4=b128f2ee
@2/7,0/4=2197ef7f
@2/7,1/4=5690dfe9
@2/7,2/4=e5829f2a
@2/7,3/4=9285afbc
@3/7,0/4=b8cfe06
@3/7,1/4=7c8bce90
@3/7,2/4=e2ef5b33
@3/7,3/4=95e86ba5
@4/7,0/2=3b1664db
@4/7,1/2=6c8f9a1
@5/7,0/2=107e613c
@6/7,0/3=cd39f5a0
@6/7,1/3=98c1af9a
@6/7,2/3=387c0b0
','2026-12-25 12:00:11.076211');
INSERT INTO "new_buttons" VALUES(53,1,1798609515,NULL,'@0/1,0/2=b7f2a199
@0/1,1/2=c0f5910f
','2026-12-25 12:00:12.120550');
INSERT INTO "new_buttons" VALUES(54,1,1798609513,NULL,'@0/4,0/4=2f4c674d
@0/4,1/4=584b57db
@0/4,2/4=c1420661
@0/4,3/4=b64536f7
@1/4,0/4=2821a354
@1/4,1/4=5f2693c2
@1/4,2/4=c62fc278
@1/4,3/4=b128f2ee
@2/4,0/4=2197ef7f
@2/4,1/4=5690dfe9
@2/4,2/4=e5829f2a
@2/4,3/4=9285afbc
@3/4,0/4=b8cfe06
@3/4,1/4=7c8bce90
@3/4,2/4=e2ef5b33
@3/4,3/4=95e86ba5
','2026-12-25 12:00:13.184363');
INSERT INTO "new_buttons" VALUES(55,1,1798609516,NULL,'@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=cbc185b0
','2026-12-25 12:00:13.374813');
INSERT INTO "new_buttons" VALUES(56,2,1798609496,NULL,'@1/2,0/3=fc0f727b
@1/2,1/3=a9f72841
@1/2,2/3=387c0b0
','2026-12-25 12:00:14.459824');
INSERT INTO "new_buttons" VALUES(57,2,1798609498,NULL,'@0/4,0/1=5af8d6b
@1/4,1/2=45841de4
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=f165c445
','2026-12-25 12:00:15.567683');
INSERT INTO "new_buttons" VALUES(58,2,1798609500,NULL,'@1/2,0/3=2edd4bff
@1/2,1/3=e8846a17
@1/2,2/3=387c0b0
','2026-12-25 12:00:16.696864');
INSERT INTO "new_buttons" VALUES(59,2,1798609502,NULL,'@0/1,0/2=36251845
@0/1,1/2=412228d3
','2026-12-25 12:00:17.797084');
INSERT INTO "new_buttons" VALUES(60,2,1798609503,NULL,'@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=c44fcc84
','2026-12-25 12:00:18.876419');
INSERT INTO "new_buttons" VALUES(61,2,1798609505,NULL,'@0/7,0/4=c7b558f2
@0/7,1/4=b0b26864
@0/7,2/4=29bb39de
@0/7,3/4=5ebc0948
@1/7,0/4=c0d89ceb
@1/7,1/4=b7dfac7d
@1/7,2/4=2ed6fdc7
@1/7,3/4=59d1cd51
@2/7,0/4=c96ed0c0
@2/7,1/4=be69e056
@2/7,2/4=beb4c808
@2/7,3/4=c9b3f89e
@3/7,0/4=50baa924
@3/7,1/4=27bd99b2
@3/7,2/4=b9d90c11
@3/7,3/4=cede3c87
@4/7,0/2=61fd6724
@4/7,1/2=d110219b
@5/7,0/2=e0882b5e
@6/7,0/3=a6dce001
@6/7,1/3=6085c1e9
@6/7,2/3=387c0b0
','2026-12-25 12:00:19.999560');
INSERT INTO "new_buttons" VALUES(62,2,1798609507,NULL,'@0/7,0/4=c7b558f2
@0/7,1/4=b0b26864
@0/7,2/4=29bb39de
@0/7,3/4=5ebc0948
@1/7,0/4=c0d89ceb
@1/7,1/4=b7dfac7d
@1/7,2/4=2ed6fdc7
@1/7,3/4=59d1cd51
@2/7,0/4=c96ed0c0
@2/7,1/4=be69e056
@2/7,2/4=beb4c808
@2/7,3/4=c9b3f89e
@3/7,0/4=50baa924
@3/7,1/4=27bd99b2
@3/7,2/4=b9d90c11
@3/7,3/4=cede3c87
@4/7,0/2=61fd6724
@4/7,1/2=d110219b
@5/7,0/2=e0882b5e
@6/7,0/3=a6dce001
@6/7,1/3=6085c1e9
@6/7,2/3=387c0b0
','2026-12-25 12:00:21.088406');
INSERT INTO "new_buttons" VALUES(63,2,1798609509,NULL,'@0/7,0/4=c7b558f2
@0/7,1/4=b0b26864
@0/7,2/4=29bb39de
@0/7,3/4=5ebc0948
@1/7,0/4=c0d89ceb
@1/7,1/4=b7dfac7d
@1/7,2/4=2ed6fdc7
@1/7,3/4=59d1cd51
@2/7,0/4=c96ed0c0
@2/7,1/4=be69e056
@2/7,2/4=beb4c808
@2/7,3/4=c9b3f89e
@3/7,0/4=50baa924
@3/7,1/4=27bd99b2
@3/7,2/4=b9d90c11
@3/7,3/4=cede3c87
@4/7,0/2=61fd6724
@4/7,1/2=d110219b
@5/7,0/2=e0882b5e
@6/7,0/3=a6dce001
@6/7,1/3=6085c1e9
@6/7,2/3=387c0b0
','2026-12-25 12:00:22.127912');
INSERT INTO "new_buttons" VALUES(64,2,1798609509,NULL,'@0/4,0/4=c7b558f2
@0/4,1/4=b0b26864
@0/4,2/4=29bb39de
@0/4,3/4=5ebc0948
@1/4,0/4=c0d89ceb
@1/4,1/4=b7dfac7d
@1/4,2/4=2ed6fdc7
@1/4,3/4=59d1cd51
@2/4,0/4=c96ed0c0
@2/4,1/4=be69e056
@2/4,2/4=beb4c808
@2/4,3/4=c9b3f89e
@3/4,0/4=50baa924
@3/4,1/4=27bd99b2
@3/4,2/4=b9d90c11
@3/4,3/4=cede3c87
','2026-12-25 12:00:23.181225');
INSERT INTO "new_buttons" VALUES(65,2,1798609511,NULL,'@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=41e1c762
','2026-12-25 12:00:23.330574');
INSERT INTO "new_buttons" VALUES(66,2,1798609513,NULL,'@0/7,0/4=86624043
@0/7,1/4=f16570d5
@0/7,2/4=686c216f
@0/7,3/4=1f6b11f9
@1/7,0/4=810f845a
@1/7,1/4=f608b4cc
@1/7,2/4=6f01e576
@1/7,3/4=1806d5e0
@2/7,0/4=88b9c871
@2/7,1/4=ffbef8e7
@2/7,2/4=2939c0a
@2/7,3/4=7594ac9c
@3/7,0/4=ec9dfd26
@3/7,1/4=9b9acdb0
@3/7,2/4=5fe5813
@3/7,3/4=72f96885
@4/7,0/2=d5d83743
@4/7,1/2=653571fc
@5/7,0/2=a15f33ef
@6/7,0/3=12f9b066
@6/7,1/3=d4a0918e
@6/7,2/3=387c0b0
','2026-12-25 12:00:24.372401');
INSERT INTO "new_buttons" VALUES(67,2,1798609515,NULL,'@0/1,0/2=7a4abdf
@0/1,1/2=70a39b49
','2026-12-25 12:00:25.402449');
INSERT INTO "new_buttons" VALUES(68,2,1798609513,NULL,'@0/4,0/4=86624043
@0/4,1/4=f16570d5
@0/4,2/4=686c216f
@0/4,3/4=1f6b11f9
@1/4,0/4=810f845a
@1/4,1/4=f608b4cc
@1/4,2/4=6f01e576
@1/4,3/4=1806d5e0
@2/4,0/4=88b9c871
@2/4,1/4=ffbef8e7
@2/4,2/4=2939c0a
@2/4,3/4=7594ac9c
@3/4,0/4=ec9dfd26
@3/4,1/4=9b9acdb0
@3/4,2/4=5fe5813
@3/4,3/4=72f96885
','2026-12-25 12:00:26.455919');
INSERT INTO "new_buttons" VALUES(69,2,1798609516,NULL,'@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=fdc69360
','2026-12-25 12:00:26.609823');
INSERT INTO "new_buttons" VALUES(70,3,1798609488,NULL,'@0/1,0/1=387c0b0
','2026-12-25 12:00:27.698237');
INSERT INTO "new_buttons" VALUES(71,2,1798609518,NULL,'@1/2,0/3=672e93a7
@1/2,1/3=a177b24f
@1/2,2/3=387c0b0
','2026-12-25 12:00:28.758653');
INSERT INTO "new_buttons" VALUES(72,2,1798609520,NULL,'@0/3,0/1=7c84cc7
@1/3,1/2=727961d
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
','2026-12-25 12:00:29.805233');
INSERT INTO "new_buttons" VALUES(73,3,1798609490,NULL,'@0/1,0/1=35f903d7
','2026-12-25 12:00:29.819487');
INSERT INTO "new_buttons" VALUES(74,3,1798609492,NULL,'@0/1,0/1=dd56b36b
','2026-12-25 12:00:30.866583');
INSERT INTO "new_buttons" VALUES(75,3,1798609494,NULL,'@0/5,0/2=5e6e537e
@0/5,1/2=36d67f6f
@1/5,0/1=a86686cb
@2/5,0/1=adbb2653
@3/5,0/2=6dad909a
@3/5,1/2=1cf356d4
@4/5,0/2=d4d39517
@4/5,1/2=dd56b36b
','2026-12-25 12:00:31.934983');
INSERT INTO "new_buttons" VALUES(76,1,1798609518,NULL,'@0/1,0/2=562d9354
@0/1,1/2=387c0b0
','2026-12-25 12:00:32.999551');
INSERT INTO "new_buttons" VALUES(77,1,1798609519,NULL,'@0/4,0/2=5e6e537e
@0/4,1/2=36d67f6f
@1/4,0/1=a86686cb
@2/4,0/1=adbb2653
@3/4,0/2=d4d39517
@3/4,1/2=dd56b36b
','2026-12-25 12:00:34.059974');
INSERT INTO "new_buttons" VALUES(78,3,1798609497,NULL,'@0/9,0/2=95d907d
@0/9,1/2=86bbdd07
@1/9,0/1=9a609541
@2/9,0/1=45e1cc2c
@3/9,0/1=c42d89b2
@4/9,0/1=edc9f073
@5/9,0/1=7b91623
@6/9,0/1=ce3afb23
@7/9,0/2=cd9f0ea9
@7/9,1/2=f6afc29b
@8/9,0/2=886aaaf5
@8/9,1/2=387c0b0
','2026-12-25 12:00:35.107982');
INSERT INTO "new_buttons" VALUES(79,3,1798609497,NULL,'@2/9,0/1=32e6fcba
','2026-12-25 12:00:36.159920');
INSERT INTO "new_buttons" VALUES(80,3,1798609497,NULL,'@3/9,0/1=b32ab924
','2026-12-25 12:00:37.214784');
INSERT INTO "new_buttons" VALUES(81,3,1798609497,NULL,'@6/9,0/1=b93dcbb5
','2026-12-25 12:00:38.282026');
INSERT INTO "new_buttons" VALUES(82,3,1798609497,NULL,'@0/8,0/4=1806edb5
@0/8,1/4=213f266e
@0/8,2/4=776581e8
@0/8,3/4=114ffab5
@1/8,0/4=bc38df8e
@1/8,1/4=46d73704
@1/8,2/4=27f4e485
@1/8,3/4=71ae4303
@2/8,0/4=1400ec30
@2/8,1/4=baf31d65
@2/8,2/4=401cf5ef
@2/8,3/4=6ddb0e17
@3/8,0/4=5aac34c5
@3/8,1/4=49d5e2ac
@3/8,2/4=1c8b9107
@3/8,3/4=e664798d
@4/8,0/4=489788d8
@4/8,1/4=2d3927eb
@4/8,2/4=7b63806d
@4/8,3/4=1a4053ec
@5/8,0/4=e0afbb66
@5/8,1/4=4dd89e5d
@5/8,2/4=2bf2e500
@5/8,3/4=7da84286
@6/8,0/1=337256bc
@7/8,0/2=b7ebf59c
@7/8,1/2=852bf220
','2026-12-25 12:00:39.340207');
INSERT INTO "new_buttons" VALUES(83,3,1798609497,NULL,'@0/8,0/4=dd5ebbb
@0/8,1/4=7ad2db2d
@0/8,2/4=e3db8a97
@0/8,3/4=94dcba01
@1/8,0/4=ab82fa2
@1/8,1/4=7dbf1f34
@1/8,2/4=e4b64e8e
@1/8,3/4=93b17e18
@2/8,0/4=30e6389
@2/8,1/4=7409531f
@2/8,2/4=b17e518f
@2/8,3/4=c6796119
@3/8,0/4=5f7030a3
@3/8,1/4=28770035
@3/8,2/4=b6139596
@3/8,3/4=c114a500
@4/8,0/4=581df4ba
@4/8,1/4=2f1ac42c
@4/8,2/4=bfa5d9bd
@4/8,3/4=c8a2e92b
@5/8,0/4=9a53024c
@5/8,1/4=ed5432da
@5/8,2/4=745d6360
@5/8,3/4=35a53f6
@6/8,0/1=fb4ca804
','2026-12-25 12:00:40.418583');
INSERT INTO "new_buttons" VALUES(84,3,1798609497,NULL,'@0/9,0/2=95d907d
@0/9,1/2=86bbdd07
@1/9,0/1=9a609541
@2/9,0/1=32e6fcba
@3/9,0/1=b32ab924
@4/9,0/1=edc9f073
@5/9,0/1=7b91623
@6/9,0/1=b93dcbb5
@7/9,0/2=cd9f0ea9
@7/9,1/2=f6afc29b
@8/9,0/2=886aaaf5
@8/9,1/2=387c0b0
','2026-12-25 12:00:41.476397');
INSERT INTO "new_buttons" VALUES(85,3,1798609499,NULL,'@0/5,0/5=5f2ffd60
@0/5,1/5=624fd4d0
@0/5,2/5=25efae00
@0/5,3/5=188f87b0
@0/5,4/5=aaaf5ba0
@1/5,0/5=5eed9757
@1/5,1/5=638dbee7
@1/5,2/5=242dc437
@1/5,3/5=194ded87
@1/5,4/5=ab6d3197
@2/5,0/5=5cab290e
@2/5,1/5=61cb00be
@2/5,2/5=266b7a6e
@2/5,3/5=1b0b53de
@2/5,4/5=a92b8fce
@3/5,0/1=a0342af6
@4/5,0/2=315f834b
@4/5,1/2=387c0b0
','2026-12-25 12:00:43.517271');
INSERT INTO "new_buttons" VALUES(86,3,1798609501,NULL,'@0/5,0/5=c0c80aa2
@0/5,1/5=fda82312
@0/5,2/5=ba0859c2
@0/5,3/5=87687072
@0/5,4/5=3548ac62
@1/5,0/5=c10a6095
@1/5,1/5=fc6a4925
@1/5,2/5=bbca33f5
@1/5,3/5=86aa1a45
@1/5,4/5=348ac655
@2/5,0/5=c34cdecc
@2/5,1/5=fe2cf77c
@2/5,2/5=b98c8dac
@2/5,3/5=84eca41c
@2/5,4/5=36cc780c
@3/5,0/1=4145cb62
@4/5,0/2=f31c6c46
@4/5,1/2=387c0b0
','2026-12-25 12:00:44.546650');
INSERT INTO "new_buttons" VALUES(87,3,1798609502,NULL,'@0/6,0/5=e50c6ba5
@0/6,1/5=d86c4215
@0/6,2/5=9fcc38c5
@0/6,3/5=a2ac1175
@0/6,4/5=108ccd65
@1/6,0/5=e4ce0192
@1/6,1/5=d9ae2822
@1/6,2/5=9e0e52f2
@1/6,3/5=a36e7b42
@1/6,4/5=114ea752
@2/6,0/5=e688bfcb
@2/6,1/5=dbe8967b
@2/6,2/5=9c48ecab
@2/6,3/5=a128c51b
@2/6,4/5=1308190b
@3/6,0/1=3e5c14df
@4/6,0/2=27b432e5
@4/6,1/2=e13c924c
@5/6,0/2=8b1db047
@5/6,1/2=387c0b0
','2026-12-25 12:00:45.674497');
INSERT INTO "new_buttons" VALUES(88,900,1798609486,NULL,'@0/4,0/1=e95519b3
@1/4,0/1=63795ae1
@2/4,0/1=ec8e63fe
@3/4,0/2=b7180cca
@3/4,1/2=f60641e
','2026-12-25 12:00:46.762634');
INSERT INTO "new_buttons" VALUES(89,1,1798609521,NULL,'@1/2,0/3=4113de76
@1/2,1/3=874aff9e
@1/2,2/3=387c0b0
','2026-12-25 12:00:47.816370');
INSERT INTO "new_buttons" VALUES(90,1,1798609523,NULL,'@1/2,0/3=4113de76
@1/2,1/3=874aff9e
@1/2,2/3=387c0b0
','2026-12-25 12:00:48.880550');
INSERT INTO "new_buttons" VALUES(91,1,1798609525,NULL,'@1/2,0/3=8cad82c8
@1/2,1/3=4af4a320
@1/2,2/3=387c0b0
','2026-12-25 12:00:49.922885');
INSERT INTO "new_buttons" VALUES(92,1,1798609527,NULL,'@1/2,0/3=8cad82c8
@1/2,1/3=4af4a320
@1/2,2/3=387c0b0
','2026-12-25 12:00:50.954542');
INSERT INTO "new_buttons" VALUES(93,1,1798609529,NULL,'@1/2,0/3=92c5576c
@1/2,1/3=c73d0d56
@1/2,2/3=387c0b0
','2026-12-25 12:00:52.023226');
INSERT INTO "new_buttons" VALUES(94,1,1798609531,NULL,'@1/2,0/3=92c5576c
@1/2,1/3=c73d0d56
@1/2,2/3=387c0b0
','2026-12-25 12:00:53.071794');
INSERT INTO "new_buttons" VALUES(95,1,1798609533,NULL,'@0/1,0/1=d086fab6
','2026-12-25 12:00:54.098157');
INSERT INTO "new_buttons" VALUES(96,1,1798609535,NULL,'@0/8,0/5=872e6441
@0/8,1/5=f02954d7
@0/8,2/5=6920056d
@0/8,3/5=1e2735fb
@0/8,4/5=8043a058
@1/8,0/5=f74490ce
@1/8,1/5=6e4dc174
@1/8,2/5=194af1e2
@1/8,3/5=89f5ec73
@1/8,4/5=fef2dce5
@2/8,0/5=ec9cb102
@2/8,1/5=9b9b8194
@2/8,2/5=292d02e
@2/8,3/5=7595e0b8
@2/8,4/5=ebf1751b
@3/8,0/5=9cf6458d
@3/8,1/5=5ff1437
@3/8,2/5=72f824a1
@3/8,3/5=e2473930
@3/8,4/5=954009a6
@4/8,0/5=c7b1e2c1
@4/8,1/5=b0b6d257
@4/8,2/5=29bf83ed
@4/8,3/5=5eb8b37b
@4/8,4/5=c0dc26d8
@5/8,0/2=5205fe48
@5/8,1/2=e2e8b8f7
@6/8,0/2=a01317ed
@7/8,0/3=9524796d
@7/8,1/3=537d5885
@7/8,2/3=387c0b0
','2026-12-25 12:00:56.162376');
INSERT INTO "new_buttons" VALUES(97,1,1798609537,NULL,'@0/8,0/5=872e6441
@0/8,1/5=f02954d7
@0/8,2/5=6920056d
@0/8,3/5=1e2735fb
@0/8,4/5=8043a058
@1/8,0/5=f74490ce
@1/8,1/5=6e4dc174
@1/8,2/5=194af1e2
@1/8,3/5=89f5ec73
@1/8,4/5=fef2dce5
@2/8,0/5=ec9cb102
@2/8,1/5=9b9b8194
@2/8,2/5=292d02e
@2/8,3/5=7595e0b8
@2/8,4/5=ebf1751b
@3/8,0/5=9cf6458d
@3/8,1/5=5ff1437
@3/8,2/5=72f824a1
@3/8,3/5=e2473930
@3/8,4/5=954009a6
@4/8,0/5=c7b1e2c1
@4/8,1/5=b0b6d257
@4/8,2/5=29bf83ed
@4/8,3/5=5eb8b37b
@4/8,4/5=c0dc26d8
@5/8,0/2=5205fe48
@5/8,1/2=e2e8b8f7
@6/8,0/2=d714277b
@7/8,0/3=9524796d
@7/8,1/3=537d5885
@7/8,2/3=387c0b0
','2026-12-25 12:00:57.209821');
INSERT INTO "new_buttons" VALUES(98,-1004000000001,1798609487,11,'@0/1,0/1=eaa97736
','2026-12-25 12:01:05.101154');
INSERT INTO "new_buttons" VALUES(99,-1004000000001,1798609489,12,'@0/2,0/1=fda9220c
@1/2,0/1=8fabab2f
','2026-12-25 12:01:06.168956');
INSERT INTO "new_buttons" VALUES(100,-1004000000001,1798609491,11,'@1/3,0/2=c3eeea6b
@1/3,1/2=c22c805c
@2/3,0/2=49d0b62f
@2/3,1/2=be116530
','2026-12-25 12:01:07.216575');
INSERT INTO "new_buttons" VALUES(101,-1004000000001,1798609493,11,'@0/1,0/1=e24a44cd
','2026-12-25 12:01:09.338493');
INSERT INTO "new_buttons" VALUES(102,-1004000000001,1798609495,11,'@0/1,0/1=e24a44cd
','2026-12-25 12:01:10.390232');
INSERT INTO "new_buttons" VALUES(103,12,1798609487,NULL,'@1/2,0/3=9e58ac68
@1/2,1/3=cba0f652
@1/2,2/3=387c0b0
','2026-12-25 12:01:11.541904');
INSERT INTO "new_buttons" VALUES(104,12,1798609489,NULL,'@1/2,0/3=9e58ac68
@1/2,1/3=cba0f652
@1/2,2/3=387c0b0
','2026-12-25 12:01:12.677393');
INSERT INTO "new_buttons" VALUES(105,12,1798609491,NULL,'@0/2,0/1=2bee9f33
@1/2,0/1=387c0b0
','2026-12-25 12:01:13.818976');
INSERT INTO "new_buttons" VALUES(106,900,1798609487,NULL,'@0/1,0/1=75d12f0
','2026-12-25 12:01:13.856856');
INSERT INTO "new_buttons" VALUES(107,900,1798609489,NULL,'@0/5,0/2=e82f66c9
@0/5,1/2=b90251b1
@1/5,0/1=17ef30de
@2/5,0/2=2eb1937
@2/5,1/2=ffb9cefd
@3/5,0/2=2c3fe692
@3/5,1/2=3437f41f
@4/5,0/1=f60641e
','2026-12-25 12:01:14.990160');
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
, thread BIGINT, player_id BIGINT, new_buttons TEXT);
INSERT INTO "outbox" VALUES(118,1,0,NULL,'{"text":"An unsent reply"}','2026-12-25 12:01:15.106578','2026-12-25 12:01:15.106578',0,NULL,NULL,NULL,NULL,'2026-12-25 12:01:15.106578',NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(119,1,0,NULL,'{"job":{"name":"review","language":"en","high_contrast":false,"round":1914398059052963,"words":"en","game":{"answer":"knot","guesses":[],"strict":false},"challenge":false,"timed_out":false}}','2026-12-25 12:01:15.106578','2026-12-25 12:01:15.106578',0,NULL,NULL,NULL,NULL,'2026-12-25 12:01:15.106578',NULL,NULL,NULL);
CREATE TABLE paired_bot (
	id INTEGER NOT NULL, 
	username TEXT NOT NULL, 
	CONSTRAINT pk_paired_bot PRIMARY KEY (id)
);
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
	reminded_on DATE, tap JSON, confirmation JSON, offer TEXT, zone TEXT, remind_time TIME, reminder_offered_on DATE, long_text_at DATETIME, words TEXT, day_zone TEXT, day_reached DATE, oldest_open DATE, day_offered_on DATE, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(22,'Rival 22','en','2026-12-22',0,0,0,0,'duel:cd6de13da94de27d7fb528bf',NULL,NULL,NULL,NULL,'{"button":"join:b31cb2c5144060d15a0b87af","at":1797768008.34259,"toast":""}',NULL,NULL,'Europe/Berlin',NULL,'2026-12-20',NULL,'es','Europe/Berlin','2026-12-20','2026-12-20','2026-12-20');
INSERT INTO "players" VALUES(21,'Rival 21','en','2026-12-22',0,0,0,0,'duel:cd6de13da94de27d7fb528bf',NULL,NULL,NULL,NULL,NULL,NULL,'duel:cd6de13da94de27d7fb528bf',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1,'Player 1','en','2026-12-25',0,0,0,0,'fillword',NULL,NULL,NULL,NULL,'{"button":"c:4167801841559982:2","at":1798200063.422943,"toast":"S N"}',NULL,NULL,NULL,NULL,'2026-12-23',NULL,NULL,NULL,NULL,NULL,'2026-12-23');
INSERT INTO "players" VALUES(2,'Игрок 2','ru','2026-12-25',0,0,0,1,'challenge',NULL,NULL,NULL,NULL,'{"button":"a:195202236789:1","at":1798200026.42676,"toast":""}',NULL,'challenge',NULL,NULL,'2026-12-23',NULL,NULL,NULL,NULL,NULL,'2026-12-23');
INSERT INTO "players" VALUES(3,'Player 3','en','2026-12-25',1,1,1,0,'daily','solve','{"language":"en","length":5,"rows":[["crane",[0,0,0,0,0]]],"draft":["sloth",[0,0,0,0,0]],"step":1019636742,"fixing":null,"refused":[]}','2026-12-25 18:00:00.000000',NULL,'{"button":"s:done:441635654:crane","at":1798200045.56504,"toast":""}',NULL,'solve','+00:00','18:00:00.000000','2026-12-23',NULL,NULL,NULL,NULL,NULL,'2026-12-23');
INSERT INTO "players" VALUES(900,'Player','en','2026-12-25',0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'Friend 12','en','2026-12-25',0,0,0,0,'archive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE posts (
	chat_id BIGINT NOT NULL, 
	subject TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	posted_at DATETIME NOT NULL, layout TEXT, 
	CONSTRAINT pk_posts PRIMARY KEY (chat_id, subject)
);
INSERT INTO "posts" VALUES(22,'round:4260996683379151',1798609483,'2026-12-20 12:00:10.740875','@0/5,0/1=c6f0b31a
@1/5,0/1=57120679
@2/5,1/2=1dc868a3
@3/5,0/2=8fabab2f
@3/5,1/2=387c0b0
@4/5,0/1=beffbfae
');
INSERT INTO "posts" VALUES(21,'round:176605176639496',1798609483,'2026-12-22 12:00:06.603834','@1/3,1/2=5894a461
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
');
INSERT INTO "posts" VALUES(22,'round:1015914305262984',1798609488,'2026-12-22 12:00:08.745107','@1/2,0/3=7982e49b
@1/2,1/3=bfdbc573
@1/2,2/3=387c0b0
');
INSERT INTO "posts" VALUES(1,'round:1201655116041100',1798609480,'2026-12-23 12:00:02.137280','@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=f69a2c34
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=57d3abe9
');
INSERT INTO "posts" VALUES(2,'round:2661429054886015',1798609480,'2026-12-23 12:00:05.069421','@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=aab92e3d
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=c85383ca
');
INSERT INTO "posts" VALUES(3,'round:979665988428758',1798609481,'2026-12-23 12:00:08.245243','@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=33ffe39d
');
INSERT INTO "posts" VALUES(1,'round:1739064980902107',1798609492,'2026-12-24 12:00:06.709335','@0/6,0/6=84381d5
@0/6,1/6=7f44b143
@0/6,2/6=e64de0f9
@0/6,3/6=914ad06f
@0/6,4/6=f2e45cc
@0/6,5/6=7829755a
@1/6,0/6=e12024e0
@1/6,1/6=96271476
@1/6,2/6=69809e7
@1/6,3/6=719f3971
@1/6,4/6=1b718bba
@1/6,5/6=6c76bb2c
@2/6,0/6=f57fea96
@2/6,1/6=8278da00
@2/6,2/6=1c1c4fa3
@2/6,3/6=6b1b7f35
@2/6,4/6=f2122e8f
@2/6,5/6=85151e19
@3/6,0/6=15aa0388
@3/6,1/6=62ad331e
@3/6,2/6=305cd879
@3/6,3/6=475be8ef
@3/6,4/6=de52b955
@3/6,5/6=a95589c3
@4/6,0/6=37311c60
@4/6,1/6=40362cf6
@4/6,2/6=d93f7d4c
@4/6,3/6=ae384dda
@4/6,4/6=3e87504b
@4/6,5/6=498060dd
@5/6,0/6=2947e938
@5/6,1/6=5e40d9ae
@5/6,2/6=c7498814
@5/6,3/6=b04eb882
@5/6,4/6=2e2a2d21
@5/6,5/6=592d1db7
');
INSERT INTO "posts" VALUES(2,'round:96534874275087',1798609492,'2026-12-24 12:00:14.577709','@0/6,0/6=275b8f0
@0/6,1/6=75728866
@0/6,2/6=ec7bd9dc
@0/6,3/6=9b7ce94a
@0/6,4/6=5187ce9
@0/6,5/6=721f4c7f
@1/6,0/6=eb161dc5
@1/6,1/6=9c112d53
@1/6,2/6=cae30c2
@1/6,3/6=7ba90054
@1/6,4/6=507f69c4
@1/6,5/6=27785952
@2/6,0/6=be7108e8
@2/6,1/6=c976387e
@2/6,2/6=5712addd
@2/6,3/6=20159d4b
@2/6,4/6=b91cccf1
@2/6,5/6=ce1bfc67
@3/6,0/6=5ea4e1f6
@3/6,1/6=29a3d160
@3/6,2/6=7b523a07
@3/6,3/6=c550a91
@3/6,4/6=955c5b2b
@3/6,5/6=e25b6bbd
@4/6,0/6=7c3ffe1e
@4/6,1/6=b38ce88
@4/6,2/6=92319f32
@4/6,3/6=e536afa4
@4/6,4/6=7589b235
@4/6,5/6=28e82a3
@5/6,0/6=62490b46
@5/6,1/6=154e3bd0
@5/6,2/6=8c476a6a
@5/6,3/6=fb405afc
@5/6,4/6=6524cf5f
@5/6,5/6=1223ffc9
');
INSERT INTO "posts" VALUES(3,'round:1984596749571138',1798609483,'2026-12-24 12:00:16.973065','@0/6,0/6=49c6c95a
@0/6,1/6=3ec1f9cc
@0/6,2/6=a7c8a876
@0/6,3/6=d0cf98e0
@0/6,4/6=4eab0d43
@0/6,5/6=39ac3dd5
@1/6,0/6=a0a56c6f
@1/6,1/6=d7a25cf9
@1/6,2/6=471d4168
@1/6,3/6=301a71fe
@1/6,4/6=66379043
@1/6,5/6=1130a0d5
@2/6,0/6=8839f16f
@2/6,1/6=ff3ec1f9
@2/6,2/6=615a545a
@2/6,3/6=165d64cc
@2/6,4/6=8f543576
@2/6,5/6=f85305e0
@3/6,0/6=68ec1871
@3/6,1/6=1feb28e7
@3/6,2/6=4d1ac380
@3/6,3/6=3a1df316
@3/6,4/6=a314a2ac
@3/6,5/6=d413923a
@4/6,0/6=4a770799
@4/6,1/6=3d70370f
@4/6,2/6=a47966b5
@4/6,3/6=d37e5623
@4/6,4/6=43c14bb2
@4/6,5/6=34c67b24
@5/6,0/6=5401f2c1
@5/6,1/6=2306c257
@5/6,2/6=ba0f93ed
@5/6,3/6=cd08a37b
@5/6,4/6=536c36d8
@5/6,5/6=246b064e
');
INSERT INTO "posts" VALUES(1,'round:3989194720423340',1798609498,'2026-12-25 12:00:02.213995','@0/4,0/1=5af8d6b
@1/4,1/2=10a15780
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=e844b4da
');
INSERT INTO "posts" VALUES(1,'round:1914398059052963',1798609503,'2026-12-25 12:00:05.538699','@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=5f36274a
');
INSERT INTO "posts" VALUES(1,'round:2714174091553320',1798609509,'2026-12-25 12:00:08.794771','@0/4,0/4=414b16f0
@0/4,1/4=364c2666
@0/4,2/4=af4577dc
@0/4,3/4=d842474a
@1/4,0/4=4626d2e9
@1/4,1/4=3121e27f
@1/4,2/4=a828b3c5
@1/4,3/4=df2f8353
@2/4,0/4=4f909ec2
@2/4,1/4=3897ae54
@2/4,2/4=503c576a
@2/4,3/4=273b67fc
@3/4,0/4=be323646
@3/4,1/4=c93506d0
@3/4,2/4=57519373
@3/4,3/4=2056a3e5
');
INSERT INTO "posts" VALUES(1,'round:824128275498506',1798609513,'2026-12-25 12:00:11.079383','@0/4,0/4=2f4c674d
@0/4,1/4=584b57db
@0/4,2/4=c1420661
@0/4,3/4=b64536f7
@1/4,0/4=2821a354
@1/4,1/4=5f2693c2
@1/4,2/4=c62fc278
@1/4,3/4=b128f2ee
@2/4,0/4=2197ef7f
@2/4,1/4=5690dfe9
@2/4,2/4=e5829f2a
@2/4,3/4=9285afbc
@3/4,0/4=b8cfe06
@3/4,1/4=7c8bce90
@3/4,2/4=e2ef5b33
@3/4,3/4=95e86ba5
');
INSERT INTO "posts" VALUES(2,'round:767191556231400',1798609498,'2026-12-25 12:00:15.578721','@0/4,0/1=5af8d6b
@1/4,1/2=45841de4
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=f165c445
');
INSERT INTO "posts" VALUES(2,'round:3197558132119794',1798609503,'2026-12-25 12:00:18.891723','@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=c44fcc84
');
INSERT INTO "posts" VALUES(2,'round:2594925206358860',1798609509,'2026-12-25 12:00:22.131242','@0/4,0/4=c7b558f2
@0/4,1/4=b0b26864
@0/4,2/4=29bb39de
@0/4,3/4=5ebc0948
@1/4,0/4=c0d89ceb
@1/4,1/4=b7dfac7d
@1/4,2/4=2ed6fdc7
@1/4,3/4=59d1cd51
@2/4,0/4=c96ed0c0
@2/4,1/4=be69e056
@2/4,2/4=beb4c808
@2/4,3/4=c9b3f89e
@3/4,0/4=50baa924
@3/4,1/4=27bd99b2
@3/4,2/4=b9d90c11
@3/4,3/4=cede3c87
');
INSERT INTO "posts" VALUES(2,'round:1081235854899956',1798609513,'2026-12-25 12:00:24.378441','@0/4,0/4=86624043
@0/4,1/4=f16570d5
@0/4,2/4=686c216f
@0/4,3/4=1f6b11f9
@1/4,0/4=810f845a
@1/4,1/4=f608b4cc
@1/4,2/4=6f01e576
@1/4,3/4=1806d5e0
@2/4,0/4=88b9c871
@2/4,1/4=ffbef8e7
@2/4,2/4=2939c0a
@2/4,3/4=7594ac9c
@3/4,0/4=ec9dfd26
@3/4,1/4=9b9acdb0
@3/4,2/4=5fe5813
@3/4,3/4=72f96885
');
INSERT INTO "posts" VALUES(2,'round:1923218776627161',1798609520,'2026-12-25 12:00:29.814623','@0/3,0/1=7c84cc7
@1/3,1/2=727961d
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
');
INSERT INTO "posts" VALUES(1,'round:4459327089794180',1798609523,'2026-12-25 12:00:48.884511','@1/2,0/3=4113de76
@1/2,1/3=874aff9e
@1/2,2/3=387c0b0
');
INSERT INTO "posts" VALUES(1,'round:3726480399094871',1798609527,'2026-12-25 12:00:50.959431','@1/2,0/3=8cad82c8
@1/2,1/3=4af4a320
@1/2,2/3=387c0b0
');
INSERT INTO "posts" VALUES(1,'round:228659067882872',1798609531,'2026-12-25 12:00:53.074631','@1/2,0/3=92c5576c
@1/2,1/3=c73d0d56
@1/2,2/3=387c0b0
');
INSERT INTO "posts" VALUES(1,'round:4167801841559982',1798609537,'2026-12-25 12:00:57.211159','@0/8,0/5=872e6441
@0/8,1/5=f02954d7
@0/8,2/5=6920056d
@0/8,3/5=1e2735fb
@0/8,4/5=8043a058
@1/8,0/5=f74490ce
@1/8,1/5=6e4dc174
@1/8,2/5=194af1e2
@1/8,3/5=89f5ec73
@1/8,4/5=fef2dce5
@2/8,0/5=ec9cb102
@2/8,1/5=9b9b8194
@2/8,2/5=292d02e
@2/8,3/5=7595e0b8
@2/8,4/5=ebf1751b
@3/8,0/5=9cf6458d
@3/8,1/5=5ff1437
@3/8,2/5=72f824a1
@3/8,3/5=e2473930
@3/8,4/5=954009a6
@4/8,0/5=c7b1e2c1
@4/8,1/5=b0b6d257
@4/8,2/5=29bf83ed
@4/8,3/5=5eb8b37b
@4/8,4/5=c0dc26d8
@5/8,0/2=5205fe48
@5/8,1/2=e2e8b8f7
@6/8,0/2=d714277b
@7/8,0/3=9524796d
@7/8,1/3=537d5885
@7/8,2/3=387c0b0
');
INSERT INTO "posts" VALUES(-1004000000001,'round:2041025247361755',1798609489,'2026-12-25 12:01:06.173484','@0/2,0/1=fda9220c
@1/2,0/1=8fabab2f
');
INSERT INTO "posts" VALUES(-1004000000001,'card',1798609491,'2026-12-25 12:01:07.218133','@1/3,0/2=c3eeea6b
@1/3,1/2=c22c805c
@2/3,0/2=49d0b62f
@2/3,1/2=be116530
');
INSERT INTO "posts" VALUES(-1004000000001,'round:3295160353517673',1798609495,'2026-12-25 12:01:10.397435','@0/1,0/1=e24a44cd
');
INSERT INTO "posts" VALUES(12,'round:284971007597295',1798609489,'2026-12-25 12:01:12.696752','@1/2,0/3=9e58ac68
@1/2,1/3=cba0f652
@1/2,2/3=387c0b0
');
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
	duel TEXT, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	size INTEGER NOT NULL, 
	answer TEXT, 
	won BOOLEAN, 
	effort INTEGER, 
	moved_at DATETIME, 
	told TEXT, 
	closes_at DATETIME, 
	seconds INTEGER, 
	stars INTEGER, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT uq_rounds_player_id_day_slot_kind_language UNIQUE (player_id, day, slot, kind, language), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_duel FOREIGN KEY(duel) REFERENCES duels (token) ON DELETE SET NULL
);
INSERT INTO "rounds" VALUES(96534874275087,2,'daily','fillword','ru','{"letters":"рпросуоакотмводлопбокороолердзиьакте","found":[[19,18,24,30],[11,5,4,3,2],[28,27,26,25,31],[22,23,29,35,34,33,32],[17,16,10,9,15,21,20],[1,0,6,12,13,14,8,7]],"extras":[],"hinted":[],"selection":[],"riddle":"Его нельзя закончить, только прекратить","order":"wwwwww","theme":"Ремонт","paths":[[1,0,6,12,13,14,8,7],[11,5,4,3,2],[17,16,10,9,15,21,20],[19,18,24,30],[22,23,29,35,34,33,32],[28,27,26,25,31]]}','2026-12-24',NULL,'2026-12-24 12:00:09.068450','2026-12-24 12:00:15.596285',6,'Ремонт',1,0,'2026-12-24 12:00:15.596285',NULL,'2026-12-25 01:00:00.000000',6,5);
INSERT INTO "rounds" VALUES(176605176639496,21,'duel:cd6de13da94de27d7fb528bf','wordle','en','{"answer":"plant","guesses":["plant"],"strict":false}',NULL,'cd6de13da94de27d7fb528bf','2026-12-22 12:00:05.392058','2026-12-22 12:00:06.513547',5,'plant',1,1,'2026-12-22 12:00:06.513547',NULL,'2026-12-29 12:00:04.213350',1,5);
INSERT INTO "rounds" VALUES(228659067882872,1,'wordle','wordle','en','{"answer":"toffee","guesses":["abacus"],"strict":false}',NULL,NULL,'2026-12-25 12:00:51.983096',NULL,6,'toffee',NULL,NULL,'2026-12-25 12:00:53.058524',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(284971007597295,12,'archive','wordle','en','{"answer":"right","guesses":["aback"],"strict":false}','2026-12-19',NULL,'2026-12-25 12:01:11.455977',NULL,5,'right',NULL,NULL,'2026-12-25 12:01:12.610243',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(767191556231400,2,'wordle','wordle','ru','{"answer":"изюм","guesses":["изюм"],"strict":false}',NULL,NULL,'2026-12-25 12:00:14.395488','2026-12-25 12:00:15.534578',4,'изюм',1,1,'2026-12-25 12:00:15.534578',NULL,NULL,1,5);
INSERT INTO "rounds" VALUES(824128275498506,1,'fillword','fillword','en','{"letters":"emorsilaemetdspi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"","theme":null,"paths":[[1,2,3,7,6],[12,8,9,5,4,0],[13,14,15,11,10]]}',NULL,NULL,'2026-12-25 12:00:11.033197','2026-12-25 12:00:13.148913',4,NULL,0,0,'2026-12-25 12:00:13.148913',NULL,NULL,2,0);
INSERT INTO "rounds" VALUES(979665988428758,3,'daily','wordle','en','{"answer":"blank","guesses":[],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:06.081514','2026-12-23 12:00:08.197401',5,'blank',0,0,'2026-12-23 12:00:08.197401',NULL,'2026-12-24 01:00:00.000000',2,0);
INSERT INTO "rounds" VALUES(1015914305262984,22,'duel:cd6de13da94de27d7fb528bf','wordle','en','{"answer":"plant","guesses":["crane"],"strict":false}',NULL,'cd6de13da94de27d7fb528bf','2026-12-22 12:00:07.619750',NULL,5,'plant',NULL,NULL,'2026-12-22 12:00:08.694174',NULL,'2026-12-29 12:00:04.213350',NULL,NULL);
INSERT INTO "rounds" VALUES(1081235854899956,2,'fillword','fillword','ru','{"letters":"валеговтвтароздь","found":[],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"","theme":null,"paths":[[0,1,2,3,7],[4,8,12,13,14,15],[9,5,6,10,11]]}',NULL,NULL,'2026-12-25 12:00:24.353968','2026-12-25 12:00:26.420619',4,NULL,0,0,'2026-12-25 12:00:26.420619',NULL,NULL,2,0);
INSERT INTO "rounds" VALUES(1201655116041100,1,'daily','wordle','en','{"answer":"blank","guesses":["blank"],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:01.000595','2026-12-23 12:00:02.081380',5,'blank',1,1,'2026-12-23 12:00:02.081380',NULL,'2026-12-24 01:00:00.000000',1,5);
INSERT INTO "rounds" VALUES(1739064980902107,1,'daily','fillword','en','{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[[15,21,27,28,22],[16,17,11,5,4],[7,1,0,6,12,13],[23,29,35,34,33,32],[26,25,31,30,24,18,19],[10,9,3,2,8,14,20]],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"wwwwww","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}','2026-12-24',NULL,'2026-12-24 12:00:01.000590','2026-12-24 12:00:07.740370',6,'Baseball',1,0,'2026-12-24 12:00:07.740370',NULL,'2026-12-25 01:00:00.000000',6,5);
INSERT INTO "rounds" VALUES(1914398059052963,1,'wordle','wordle','en','{"answer":"knot","guesses":[],"strict":false}',NULL,NULL,'2026-12-25 12:00:03.275505','2026-12-25 12:00:05.490489',4,'knot',0,0,'2026-12-25 12:00:05.490489',NULL,NULL,2,0);
INSERT INTO "rounds" VALUES(1923218776627161,2,'challenge','wordle','en','{"answer":"plant","guesses":["plant"],"strict":false}',NULL,'1f14af60273eb9f41cc36606','2026-12-25 12:00:28.724479','2026-12-25 12:00:29.781790',5,'plant',1,1,'2026-12-25 12:00:29.781790',NULL,NULL,1,5);
INSERT INTO "rounds" VALUES(1984596749571138,3,'daily','fillword','en','{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}','2026-12-24',NULL,'2026-12-24 12:00:16.896508','2026-12-24 12:00:19.064779',6,'Baseball',0,0,'2026-12-24 12:00:19.064779',NULL,'2026-12-25 01:00:00.000000',2,0);
INSERT INTO "rounds" VALUES(2594925206358860,2,'fillword','fillword','ru','{"letters":"ьчиаяанпввьрдоле","found":[[8,12,13,9,5],[6,2,1,0,4],[3,7,11,15,14,10]],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"www","theme":null,"paths":[[3,7,11,15,14,10],[6,2,1,0,4],[8,12,13,9,5]]}',NULL,NULL,'2026-12-25 12:00:19.923736','2026-12-25 12:00:23.156249',4,NULL,1,0,'2026-12-25 12:00:23.156249',NULL,NULL,3,5);
INSERT INTO "rounds" VALUES(2661429054886015,2,'daily','wordle','ru','{"answer":"обыск","guesses":["обыск"],"strict":false}','2026-12-23',NULL,'2026-12-23 12:00:03.166548','2026-12-23 12:00:04.996617',5,'обыск',1,1,'2026-12-23 12:00:04.996617',NULL,'2026-12-24 01:00:00.000000',1,5);
INSERT INTO "rounds" VALUES(2714174091553320,1,'fillword','fillword','en','{"letters":"emkmrarocyltirle","found":[[10,9,13,12,8],[3,7,11,15,14],[4,0,1,5,6,2]],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"www","theme":null,"paths":[[3,7,11,15,14],[4,0,1,5,6,2],[10,9,13,12,8]]}',NULL,NULL,'2026-12-25 12:00:06.602877','2026-12-25 12:00:09.813735',4,NULL,1,0,'2026-12-25 12:00:09.813735',NULL,NULL,3,5);
INSERT INTO "rounds" VALUES(3197558132119794,2,'wordle','wordle','ru','{"answer":"банк","guesses":[],"strict":false}',NULL,NULL,'2026-12-25 12:00:16.626545','2026-12-25 12:00:18.829404',4,'банк',0,0,'2026-12-25 12:00:18.829404',NULL,NULL,2,0);
INSERT INTO "rounds" VALUES(3726480399094871,1,'daily','wordle','en','{"answer":"knock","guesses":["aback"],"strict":false}','2026-12-25',NULL,'2026-12-25 12:00:49.901134',NULL,5,'knock',NULL,NULL,'2026-12-25 12:00:50.941326',NULL,'2026-12-26 01:00:00.000000',NULL,NULL);
INSERT INTO "rounds" VALUES(3989194720423340,1,'wordle','wordle','en','{"answer":"fail","guesses":["fail"],"strict":false}',NULL,NULL,'2026-12-25 12:00:01.009561','2026-12-25 12:00:02.143820',4,'fail',1,1,'2026-12-25 12:00:02.143820',NULL,NULL,1,5);
INSERT INTO "rounds" VALUES(4167801841559982,1,'fillword','fillword','en','{"letters":"bmnsbtuowrnnebieretslisoy","found":[[11,6,1,0]],"extras":[],"hinted":[11],"selection":[3,2],"riddle":null,"order":"hw","theme":null,"paths":[[3,2,7,8],[4,9,14,13,12],[11,6,1,0],[22,21,20,15,10,5],[23,24,19,18,17,16]]}',NULL,NULL,'2026-12-25 12:00:56.133557',NULL,5,NULL,NULL,NULL,'2026-12-25 12:01:03.417754',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(4260996683379151,22,'unranked-wordle','wordle','es','{"answer":"cuero","guesses":["cuero"],"strict":false}','2026-12-20',NULL,'2026-12-20 12:00:09.420681','2026-12-20 12:00:10.641729',5,'cuero',1,1,'2026-12-20 12:00:10.641729',NULL,'2026-12-21 00:00:00.000000',1,5);
INSERT INTO "rounds" VALUES(4459327089794180,1,'challenge','wordle','en','{"answer":"plant","guesses":["aback"],"strict":false}',NULL,'1f14af60273eb9f41cc36606','2026-12-25 12:00:47.778132',NULL,5,'plant',NULL,NULL,'2026-12-25 12:00:48.852800',NULL,NULL,NULL,NULL);
CREATE TABLE score_counts (
	month DATE NOT NULL, 
	daily BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_score_counts PRIMARY KEY (month, daily, points, shard)
);
INSERT INTO "score_counts" VALUES('2026-12-01',0,25,6,1);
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
INSERT INTO "scores" VALUES(22,'2026-12-01',25,'2026-12-20 12:00:10.641729',0,NULL);
INSERT INTO "scores" VALUES(1,'2026-12-01',170,'2026-12-25 12:00:09.813735',150,'2026-12-24 12:00:07.740370');
CREATE TABLE skipped_days (
	player_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_skipped_days PRIMARY KEY (player_id, day), 
	CONSTRAINT fk_skipped_days_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
CREATE INDEX ix_players_remind_at ON players (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX ix_posts_posted_at ON posts (posted_at);
CREATE INDEX ix_scores_table ON scores (month, points DESC, reached_at, player_id);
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
CREATE INDEX ix_announcements_stage ON announcements (stage);
CREATE INDEX ix_announcements_author_id ON announcements (author_id);
CREATE INDEX ix_bans_since ON bans (since);
CREATE INDEX ix_suggestions_language_word ON suggestions (language, word);
CREATE INDEX ix_wanted_words_list ON wanted_words (verdict, players DESC, language, word);
CREATE INDEX ix_name_keys_key_player_id ON name_keys ("key", player_id);
CREATE INDEX ix_new_buttons_chat_id_message_id ON new_buttons (chat_id, message_id);
CREATE INDEX ix_new_buttons_shown_at ON new_buttons (shown_at);
CREATE INDEX ix_daily_attempts_player_id ON daily_attempts (player_id);
CREATE INDEX ix_circles_open_week ON circles (open_week);
CREATE INDEX ix_circle_members_player_id ON circle_members (player_id);
CREATE INDEX ix_crowns_player_id ON crowns (player_id);
CREATE INDEX ix_finales_circle_id ON finales (circle_id);
CREATE INDEX ix_finales_player_id ON finales (player_id);
CREATE INDEX ix_card_changes_circle_id ON card_changes (circle_id);
CREATE INDEX ix_card_changes_round_id ON card_changes (round_id);
CREATE INDEX ix_duels_group_id ON duels (group_id);
CREATE INDEX ix_duels_setter_id_created_at ON duels (setter_id, created_at);
CREATE INDEX ix_duels_starter_id_created_at ON duels (starter_id, created_at);
CREATE INDEX ix_duel_players_player_id ON duel_players (player_id);
CREATE INDEX ix_duels_due ON duels (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_duel_players_due ON duel_players (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX uq_rounds_counted ON rounds (player_id, day, kind) WHERE day IS NOT NULL AND slot <> 'archive';
CREATE UNIQUE INDEX uq_rounds_open ON rounds (player_id, slot) WHERE ended_at IS NULL;
CREATE INDEX ix_rounds_open_dailies ON rounds (day) WHERE ended_at IS NULL AND day IS NOT NULL;
CREATE UNIQUE INDEX uq_rounds_duel ON rounds (duel, player_id) WHERE duel IS NOT NULL;
CREATE INDEX ix_rounds_open_duels ON rounds (closes_at) WHERE ended_at IS NULL AND duel IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',119);
INSERT INTO "sqlite_sequence" VALUES('circle_members',5);
INSERT INTO "sqlite_sequence" VALUES('waiting_updates',6);
INSERT INTO "sqlite_sequence" VALUES('new_buttons',107);
INSERT INTO "sqlite_sequence" VALUES('card_changes',0);
INSERT INTO "sqlite_sequence" VALUES('finales',1);
COMMIT;
